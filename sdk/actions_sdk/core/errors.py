"""What the SDK raises."""


class ActionsSDKError(Exception):
    """The base of every error that the SDK raises itself."""


class EngineError(ActionsSDKError):
    """The bot could not do what the action asked. The message says why."""


class NoConversationError(ActionsSDKError):
    """A conversational feature was given a task agent's context."""
