"""`balcao serve`."""

from balcao.cli.common import workspace_settings


def serve() -> None:
    """Run every configured channel, the webhooks and the dashboard."""
    import asyncio

    from balcao.serve import serve

    asyncio.run(serve(workspace_settings(terse=False)))
