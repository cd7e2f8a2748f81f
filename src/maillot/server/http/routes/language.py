"""The client's share of the message catalogue."""

from fastapi import APIRouter, Response

from maillot.i18n import client, language

router = APIRouter()


@router.get(client.PATH, include_in_schema=False)
async def messages() -> Response:
    return Response(client.client_module(language().code), media_type="text/javascript")
