"""Schemathesis, over every route that the OpenAPI description lists."""

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error

from tests.server.running import running_services


def test_no_generated_request_is_a_server_error(tmp_path, meet, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with running_services(tmp_path, unfinished_tables=10_000) as services:
        person = meet(services)
        schema = schemathesis.openapi.from_dict(person.http.get("/api/openapi.json").json())
        for operation in schema.get_all_operations():
            fuzz(operation.ok(), person)


def fuzz(operation, person):
    """A made-up id would get no further than "not found", so most requests go to real tables."""
    known = {"game": ["aqlt", "etapa"]}
    if "{table_id}" in operation.path:
        known["table_id"] = [person.create().id, person.create("human", "open", online=True).id]

    @settings(
        max_examples=10,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of([operation.as_strategy(mode) for mode in schemathesis.GenerationMode]), st.data())
    def check(case, data):
        for name in known.keys() & (case.path_parameters or {}).keys():
            case.path_parameters[name] = data.draw(
                st.sampled_from([*known[name], case.path_parameters[name]])
            )
        response = case.call(base_url=str(person.http.base_url), cookies={"maillot": person.token})
        case.validate_response(response, checks=[not_a_server_error])

    check()
