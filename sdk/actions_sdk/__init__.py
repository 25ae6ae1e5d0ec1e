"""What Balcão's actions and task agents import. Each name is loaded when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from actions_sdk.core.decorators import action as action
    from actions_sdk.core.decorators import task as task
    from actions_sdk.core.errors import ActionsSDKError as ActionsSDKError
    from actions_sdk.core.errors import EngineError as EngineError
    from actions_sdk.core.errors import NoConversationError as NoConversationError
    from actions_sdk.core.types.action_context import ActionContext as ActionContext
    from actions_sdk.core.types.action_context import Attachment as Attachment
    from actions_sdk.core.types.action_context import Message as Message
    from actions_sdk.core.types.action_context import Sender as Sender
    from actions_sdk.core.types.context import Context as Context
    from actions_sdk.core.types.external_skill import ExternalSkillConfig as ExternalSkillConfig
    from actions_sdk.core.types.external_skill import SkillAvailability as SkillAvailability
    from actions_sdk.core.types.responses import EndConversation as EndConversation
    from actions_sdk.core.types.responses import RedirectToSkill as RedirectToSkill
    from actions_sdk.core.types.responses import ResponseStatus as ResponseStatus
    from actions_sdk.core.types.responses import ResponseToAgent as ResponseToAgent
    from actions_sdk.core.types.responses import ResponseToUser as ResponseToUser
    from actions_sdk.core.types.task_context import TaskContext as TaskContext
    from actions_sdk.features.conversational.memory import MemoryCategories as MemoryCategories
    from actions_sdk.features.conversational.memory import (
        MemoryLimitExceededException as MemoryLimitExceededException,
    )
    from actions_sdk.features.conversational.memory import MemoryManager as MemoryManager
    from actions_sdk.features.conversational.send_message import ActionMessageSender as ActionMessageSender
    from actions_sdk.features.conversational.send_message import MessageTemplate as MessageTemplate
    from actions_sdk.features.conversational.skill_selector import SkillSelector as SkillSelector
    from actions_sdk.features.conversational.state import StateManager as StateManager
    from actions_sdk.features.files import DownloadedFile as DownloadedFile
    from actions_sdk.features.files import FileManager as FileManager
    from actions_sdk.features.files import FileTooLargeError as FileTooLargeError
    from actions_sdk.features.http import FixedIPError as FixedIPError
    from actions_sdk.features.http import HttpClient as HttpClient
    from actions_sdk.features.http import UnstubbedRequestError as UnstubbedRequestError
    from actions_sdk.features.http.certificate_client import CertificateClient as CertificateClient
    from actions_sdk.features.http.certificate_client import CertificateError as CertificateError
    from actions_sdk.features.knowledge import Chunks as Chunks
    from actions_sdk.features.knowledge import ChunkSearchResult as ChunkSearchResult
    from actions_sdk.features.knowledge import KnowledgeClient as KnowledgeClient
    from actions_sdk.features.knowledge import QueryResponse as QueryResponse
    from actions_sdk.features.knowledge import RetrieveStatus as RetrieveStatus
    from actions_sdk.features.llm import ExtractionError as ExtractionError
    from actions_sdk.features.llm import LLMClient as LLMClient
    from actions_sdk.features.prompts.manager import MissingVariableError as MissingVariableError
    from actions_sdk.features.prompts.manager import PromptManager as PromptManager
    from actions_sdk.features.records import Record as Record
    from actions_sdk.features.records import RecordStore as RecordStore
    from actions_sdk.features.tracing import ActionSpan as ActionSpan
    from actions_sdk.features.utils.formatters import format_response_message as format_response_message
else:
    _NAMES = {
        "core.decorators": ["action", "task"],
        "core.errors": ["ActionsSDKError", "EngineError", "NoConversationError"],
        "core.types.action_context": ["ActionContext", "Attachment", "Message", "Sender"],
        "core.types.context": ["Context"],
        "core.types.external_skill": ["ExternalSkillConfig", "SkillAvailability"],
        "core.types.responses": [
            "EndConversation",
            "RedirectToSkill",
            "ResponseStatus",
            "ResponseToAgent",
            "ResponseToUser",
        ],
        "core.types.task_context": ["TaskContext"],
        "features.conversational.memory": [
            "MemoryCategories",
            "MemoryLimitExceededException",
            "MemoryManager",
        ],
        "features.conversational.send_message": ["ActionMessageSender", "MessageTemplate"],
        "features.conversational.skill_selector": ["SkillSelector"],
        "features.conversational.state": ["StateManager"],
        "features.files": ["DownloadedFile", "FileManager", "FileTooLargeError"],
        "features.http": ["FixedIPError", "HttpClient", "UnstubbedRequestError"],
        "features.http.certificate_client": ["CertificateClient", "CertificateError"],
        "features.knowledge": [
            "ChunkSearchResult",
            "Chunks",
            "KnowledgeClient",
            "QueryResponse",
            "RetrieveStatus",
        ],
        "features.llm": ["ExtractionError", "LLMClient"],
        "features.prompts.manager": ["MissingVariableError", "PromptManager"],
        "features.records": ["Record", "RecordStore"],
        "features.tracing": ["ActionSpan"],
        "features.utils.formatters": ["format_response_message"],
    }
    _HOMES = {name: module for module, names in _NAMES.items() for name in names}
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'actions_sdk' has no attribute {name!r}")
        return getattr(import_module(f"actions_sdk.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
