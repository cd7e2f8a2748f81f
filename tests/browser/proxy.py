"""nginx with TLS on loopback, configured as the manual says."""

import re
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.browser.needs import program
from tests.server.running import running_server, wait_for

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
USUAL_ADDRESS = "http://127.0.0.1:8903"
CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        {location}
    }}
}}
"""
CERTIFY = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout key.pem -out cert.pem"


@contextmanager
def server_behind_nginx(folder, password):
    """Yields the public address."""
    nginx = program("nginx", package="Debian's nginx-light")
    openssl = program("openssl", package="Debian's openssl")
    subprocess.run([openssl, *CERTIFY.split()], cwd=folder, check=True, capture_output=True)
    (location,) = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    assert USUAL_ADDRESS in location
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    public_url = f"https://localhost:{port}"
    with running_server(folder / "data", public_url=public_url, password=password) as url:
        settings = folder / "nginx.conf"
        settings.write_text(CONFIGURATION.format(port=port, location=location.replace(USUAL_ADDRESS, url)))
        with subprocess.Popen([nginx, "-p", folder, "-c", settings, "-e", "stderr"]) as proxy:
            try:
                wait_for(lambda: (folder / "nginx.pid").exists() or proxy.poll() is not None)
                assert proxy.poll() is None, "nginx refused the manual's configuration"
                yield public_url
            finally:
                proxy.terminate()
