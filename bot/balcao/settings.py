"""The workspace's settings, from `.env` and the environment, which wins."""

import os
import re
import socket
from collections.abc import Mapping
from functools import cached_property, partial
from itertools import starmap
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo

from babel.core import get_global
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PrivateAttr,
    ValidationError,
    field_validator,
    model_validator,
)

from actions_sdk.core.hours_parsing import HoursError, parse_zone
from balcao.common import envfile, redaction
from balcao.common.numbers import plain_number
from balcao.errors import OwnerError
from balcao_messages import LANGUAGES, Language, Text, closest_language, join

_CREDENTIAL = re.compile(r"^SECRET_|_(KEY|TOKEN|SECRET|PASSWORD)$")
_LOGIN = re.compile(r"(?:^|://)(?P<login>[^/:]*:(?P<password>[^/]*)@)")
_REASONS = {
    "int_parsing": Text("must be a whole number"),
    "float_parsing": Text("must be a number"),
    "finite_number": Text("must be a number"),
    "bool_parsing": Text("must be on or off"),
    "literal_error": Text("must be one of these: {expected}"),
    "greater_than": Text("must be over {gt:g}"),
    "greater_than_equal": Text("must be {ge:g} or more"),
    "less_than_equal": Text("must be {le:g} or less"),
}
"""By pydantic's name for each."""


class InvalidSettings(OwnerError):
    def __init__(self, mistakes: Mapping[str, str]) -> None:
        super().__init__(join("\n", mistakes.values()))
        self.mistakes = mistakes
        """By the setting's name, or by "" for settings that do not go together."""


def _http_url(value: str) -> str:
    try:
        parts = urlsplit(value)
        is_full = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        raise ValueError(
            Text("has a mistake in its host or port; it should look like http://localhost:11434/v1")
        ) from None
    if not is_full:
        raise ValueError(Text("must be a full address that starts with https:// or http://"))
    if parts.query or parts.fragment:
        raise ValueError(Text("must have no ? or # part"))
    return value.rstrip("/")


def _model_url(value: str) -> str:
    """Azure's addresses end in `?api-version=`, and its portal shows them with the route."""
    address = re.sub(r"\?api-version=[\w.-]+$", "", value)
    return re.sub(r"/(chat/completions|responses)$", "", _http_url(address)) + value[len(address) :]


def _matching(pattern: str, otherwise: str) -> AfterValidator:
    def check(value: str) -> str:
        if not re.fullmatch(pattern, value, re.DOTALL):
            raise ValueError(otherwise)
        return value

    return AfterValidator(check)


BotToken = Annotated[
    str, _matching(r"\d+:[\w-]+", Text("must look like 123456:ABC-def; copy it again from @BotFather"))
]
WebhookSecret = Annotated[
    str, _matching(r"[A-Za-z0-9_-]{1,256}", Text("may hold only 1 to 256 letters, digits, _ and -"))
]
AccessToken = Annotated[str, _matching(r"[!-~]+", Text("may hold no spaces or accents; copy it again from Meta"))]
MetaId = Annotated[
    str, _matching(r"[0-9]+", Text("must be the ID on Meta's API Setup page, which is all digits and no phone number"))
]
Password = Annotated[str, _matching(r".{8,}", Text("is too easy to guess; use at least 8 characters"))]
Url = Annotated[str, AfterValidator(_http_url)]
ModelUrl = Annotated[str, AfterValidator(_model_url)]
Host = Annotated[str, AfterValidator(lambda value: _http_url(value if "://" in value else f"http://{value}"))]
DatabaseUrl = Annotated[
    str,
    _matching(
        r"(postgres(ql)?://|sqlite:///).*", Text("must start with postgresql:// or sqlite:///; leave it out for SQLite")
    ),
]
_ANY_CASE = BeforeValidator(lambda value: value.lower())
_PLAIN = BeforeValidator(plain_number)
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False), _PLAIN]
Amount = Annotated[float, Field(ge=0, allow_inf_nan=False), _PLAIN]
Small = Annotated[float, Field(ge=0, le=60), BeforeValidator(partial(plain_number, small=True))]
Count = Annotated[int, Field(ge=0), _PLAIN]
Cap = Annotated[int, Field(gt=0), _PLAIN]


class Settings(BaseModel):
    """Each field is the setting of the same name in capitals; docs/settings.md explains them."""

    model_config = ConfigDict(frozen=True, extra="ignore")

    workspace: Path
    environment: dict[str, str] = Field(repr=False)
    """Every variable, for what has no field: secrets, `balcao-env` and the settings of other channels."""
    _fixed: dict[str, str] = PrivateAttr(default_factory=dict)

    openai_api_key: str | None = Field(None, repr=False)
    openai_base_url: ModelUrl | None = None
    openai_model: str = "gpt-6-luna"
    openai_api: Annotated[Literal["auto", "chat", "responses"], _ANY_CASE] = "auto"
    openai_reasoning_effort: Annotated[str, _ANY_CASE] | None = None
    openai_timeout: Seconds = 45
    openai_temperature: Small | None = None
    openai_max_tokens: Cap | None = None
    openai_max_tokens_field: Literal["max_completion_tokens", "max_tokens"] = "max_completion_tokens"
    openai_fallback_model: str | None = None
    openai_fallback_base_url: ModelUrl | None = None
    openai_fallback_api_key: str | None = Field(None, repr=False)
    openai_embedding_model: str | None = None
    openai_transcription_model: str | None = None
    openai_vision_model: str | None = None

    telegram_bot_token: BotToken | None = Field(None, repr=False)
    telegram_webhook_secret: WebhookSecret | None = Field(None, repr=False)
    telegram_api_url: Url = "https://api.telegram.org"
    telegram_send_rate: Amount = 30

    twilio_account_sid: str | None = None
    twilio_auth_token: str | None = Field(None, repr=False)
    twilio_whatsapp_from: str | None = None
    twilio_api_url: Url | None = None
    twilio_send_rate: Amount = 80
    twilio_reopen_template: str | None = None

    meta_access_token: AccessToken | None = Field(None, repr=False)
    meta_phone_number_id: MetaId | None = None
    meta_app_secret: str | None = Field(None, repr=False)
    meta_verify_token: str | None = Field(None, repr=False)
    meta_business_account_id: MetaId | None = None
    meta_api_url: Url = "https://graph.facebook.com"
    meta_send_rate: Amount = 80
    meta_reopen_template: str | None = None

    google_application_credentials: str | None = Field(None, repr=False)
    google_calendar_api_url: Url = "https://www.googleapis.com"

    public_url: Url | None = None
    gateway_host: Host | None = None
    database_url: DatabaseUrl | None = Field(None, repr=False)

    balcao_host: str = "127.0.0.1"
    balcao_port: Annotated[int, Field(ge=0, le=65535), _PLAIN] = 8080
    balcao_timezone: str = "UTC"
    balcao_country: str | None = None
    balcao_language: Language = "en"
    balcao_admin_password: Password | None = Field(None, repr=False)
    balcao_api_token: Password | None = Field(None, repr=False)
    balcao_metrics_token: Password | None = Field(None, repr=False)
    balcao_sender_rate: Count = 30
    balcao_burst_wait: Small = 0
    balcao_check_prices: bool = True
    balcao_menu_notice: bool = True
    balcao_turn_timeout: Seconds = 120
    balcao_max_turns: Cap | None = None
    balcao_model_concurrency: Cap = 200
    balcao_daily_tokens: Count = 0
    balcao_sender_daily_tokens: Count = 0
    balcao_guest_percent: Annotated[int, Field(ge=0, le=100), _PLAIN] = 25
    balcao_action_timeout: Seconds = 30
    balcao_action_workers: Cap = 64
    balcao_action_memory_mb: Cap = 1024
    balcao_max_file_mb: Cap = 20
    balcao_egress_proxy: Url | None = Field(None, repr=False)
    balcao_catalogs: str = ""
    balcao_channels: str = ""
    balcao_retention_days: Count = 0
    balcao_backups_kept: Count = 7
    balcao_node: str | None = None
    balcao_log_level: Annotated[Literal["debug", "info", "warning", "error"], _ANY_CASE] = "info"
    balcao_log_format: Annotated[Literal["auto", "json", "text"], _ANY_CASE] = "auto"

    @field_validator("balcao_language", mode="before")
    @classmethod
    def _known_language(cls, value: str) -> str:
        if language := closest_language(value):
            return language
        raise ValueError(
            Text(
                '"{typed}" is not a language that the bot speaks; use one of {known}',
                typed=value,
                known=", ".join(LANGUAGES),
            )
        )

    @field_validator("balcao_timezone")
    @classmethod
    def _known_zone(cls, value: str) -> str:
        try:
            return parse_zone(value).key
        except HoursError:
            raise ValueError(
                Text('"{typed}" is not a time zone; use a name such as America/Sao_Paulo', typed=value)
            ) from None

    @field_validator("balcao_country")
    @classmethod
    def _known_country(cls, value: str) -> str:
        from phonenumbers import SUPPORTED_REGIONS

        if value.upper() not in SUPPORTED_REGIONS:
            raise ValueError(Text('"{typed}" is not a country; use its two letters, such as BR or GB', typed=value))
        return value.upper()

    @model_validator(mode="after")
    def _no_open_door(self) -> Self:
        twilio = ("twilio_account_sid", "twilio_auth_token", "twilio_whatsapp_from")
        meta = ("meta_access_token", "meta_phone_number_id", "meta_app_secret", "meta_verify_token")
        # Meta's other products go by META_ACCESS_TOKEN and META_APP_SECRET too, so those alone turn nothing on.
        if self.meta_phone_number_id or self.meta_verify_token:
            if any(getattr(self, name) for name in twilio):
                raise ValueError(
                    Text("WhatsApp takes one provider at a time; remove the TWILIO_ or the META_ settings")
                )
            if missing := ", ".join(name.upper() for name in meta if not getattr(self, name)):
                raise ValueError(
                    Text("WhatsApp also needs {names}; set it, or remove the META_ settings", names=missing)
                )
        if any(getattr(self, name) for name in twilio) and (
            missing := ", ".join(name.upper() for name in (*twilio, "public_url") if not getattr(self, name))
        ):
            raise ValueError(Text("WhatsApp also needs {names}; set it, or remove the TWILIO_ settings", names=missing))
        if self.telegram_webhook_secret and not self.public_url:
            raise ValueError(Text("TELEGRAM_WEBHOOK_SECRET needs PUBLIC_URL; set it, or remove the secret to poll"))
        for channel in ("telegram", "whatsapp", *self.extra_channels):
            if "*" in self.listed(channel, "admins"):
                name = f"{channel.upper()}_ADMINS"
                raise ValueError(Text("{name}: * would make everyone an admin; list their ids", name=name))
        return self

    @classmethod
    def names(cls) -> list[str]:
        return [name.upper() for name in cls.model_fields if name not in ("workspace", "environment")]

    @property
    def fixed(self) -> Mapping[str, str]:
        """What the process's environment sets, even to nothing, and `.env` therefore cannot change."""
        return self._fixed

    @property
    def env_file(self) -> Path:
        return self.workspace / ".env"

    @property
    def plugins(self) -> Path:
        return self.workspace / "plugins"

    @property
    def data(self) -> Path:
        return self.workspace / "data"

    @property
    def node(self) -> str:
        """This node's name among several; empty on SQLite, where there is only one."""
        return (self.balcao_node or f"{socket.gethostname()}:{self.balcao_port}") if self.uses_postgres else ""

    @property
    def uses_postgres(self) -> bool:
        return (self.database_url or "").startswith("postgres")

    @property
    def sqlite_path(self) -> Path:
        if self.database_url and not self.uses_postgres:
            return self.workspace / self.database_url.removeprefix("sqlite:///")
        return self.data / "balcao.db"

    @property
    def has_model(self) -> bool:
        return bool(self.openai_api_key or self.openai_base_url)

    @property
    def whatsapp_provider(self) -> Literal["twilio", "meta"] | None:
        return "meta" if self.meta_phone_number_id else "twilio" if self.twilio_account_sid else None

    @property
    def whatsapp_account(self) -> str:
        """Names the account and the number in use at the provider."""
        if self.whatsapp_provider == "meta":
            return f"{self.meta_business_account_id} {self.meta_phone_number_id}"
        return f"{self.twilio_account_sid} {self.twilio_whatsapp_from}"

    @property
    def reopen_template(self) -> str | None:
        """What invites someone to write again once WhatsApp's window has closed."""
        return self.meta_reopen_template if self.whatsapp_provider == "meta" else self.twilio_reopen_template

    @property
    def reopen_template_setting(self) -> str:
        return f"{self.whatsapp_provider or 'twilio'}_reopen_template".upper()

    @property
    def max_file_bytes(self) -> int:
        return self.balcao_max_file_mb * 1024 * 1024

    @property
    def extra_channels(self) -> list[str]:
        return split_list(self.balcao_channels)

    @cached_property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.balcao_timezone)

    @cached_property
    def country(self) -> str | None:
        """That of a phone number typed without its country code. A zone such as UTC has none."""
        zone = get_global("zone_aliases").get(self.balcao_timezone, self.balcao_timezone)
        return self.balcao_country or get_global("zone_territories").get(zone, "").removesuffix("ZZ") or None

    @cached_property
    def secrets(self) -> dict[str, str]:
        """What actions and skills may use, by the name after `SECRET_`."""
        pairs = self.environment.items()
        return {name.removeprefix("SECRET_"): value for name, value in pairs if name.startswith("SECRET_")}

    @cached_property
    def credentials(self) -> frozenset[str]:
        """Every value that must stay out of logs, traces and prompts."""
        values = {value for name, value in self.environment.items() if _CREDENTIAL.search(name)}
        for login in filter(None, starmap(_login_in, self.environment.items())):
            # A password too short to be hidden wherever it appears is still hidden in its address.
            values.add(login["password" if len(login["password"]) >= redaction.SHORTEST else "login"])
        for name, headers in self.environment.items():
            if name.startswith(("OTEL_", "OPENAI_")) and name.endswith("HEADERS"):
                # The last word of each `name=value` or `name: Bearer value` is the part that matters.
                values |= {re.split(r"^[^=:]*[=:]|\s", unquote(one).strip())[-1] for one in re.split(r"[,\n]", headers)}
        return frozenset(values | set(map(unquote, values)))

    def listed(self, channel: str, kind: Literal["trusted", "admins"]) -> list[str]:
        """The ids in a setting such as TELEGRAM_TRUSTED, as they were typed."""
        return split_list(self.environment.get(f"{channel}_{kind}".upper().replace("-", "_"), ""))


def is_secret(name: str, value: str) -> bool:
    return bool(_CREDENTIAL.search(name) or _login_in(name, value) or (name == "DATABASE_URL" and value))


def _login_in(name: str, value: str) -> re.Match[str] | None:
    """The `user:password@` of an address, which may have no scheme."""
    return _LOGIN.search(value) if name.endswith(("_URL", "_PROXY", "_HOST", "_ENDPOINT")) else None


def split_list(value: str) -> list[str]:
    return [item.strip() for item in re.split(r"[,;\n]", value) if item.strip()]


def load_settings(workspace: Path | None = None, environment: Mapping[str, str] | None = None) -> Settings:
    """Read the settings of a workspace, by default the current folder. An empty value counts as unset."""
    workspace = (workspace or Path.cwd()).resolve()
    fixed = dict(os.environ if environment is None else environment)
    settings = check_settings(envfile.parse(envfile.read(workspace / ".env")) | fixed, workspace)
    settings._fixed = fixed
    return settings


def check_settings(given: Mapping[str, str], workspace: Path = Path()) -> Settings:
    variables = {name: value.strip() for name, value in given.items() if value.strip()}
    fields = {name.lower(): value for name, value in variables.items() if name.isupper()}
    try:
        return Settings.model_validate({**fields, "workspace": workspace, "environment": variables})
    except ValidationError as error:
        found = [("".join(map(str, one["loc"][:1])).upper(), _reason(one)) for one in error.errors()]
    raise InvalidSettings({name: join(": ", [name, reason]) if name else reason for name, reason in found})


def _reason(error: Mapping[str, Any]) -> str:
    context = error.get("ctx", {})
    if error["type"] == "literal_error":
        context = {"expected": context["expected"].replace("'", "").replace(" or ", ", ")}
    if error["type"] == "value_error":
        return str(context["error"])
    return Text(_REASONS[error["type"]], **context) if error["type"] in _REASONS else error["msg"]
