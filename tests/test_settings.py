import re

import pytest

from balcao.common.arguments import parse_arguments
from balcao.errors import OwnerError
from balcao.settings import Settings, check_settings, load_settings
from balcao.workspace.shipped import ENV_EXAMPLE, STARTER_PLUGINS
from balcao_messages import translate

ENV = "# Configuração\nBALCAO_TIMEZONE=America/Sao_Paulo\nSECRET_NAME=Recepção\nTELEGRAM_TRUSTED=1, 2\n"
TWILIO = {"TWILIO_ACCOUNT_SID": "AC1", "TWILIO_AUTH_TOKEN": "t", "TWILIO_WHATSAPP_FROM": "+1415"}
META = {"META_ACCESS_TOKEN": "t", "META_PHONE_NUMBER_ID": "1", "META_APP_SECRET": "s", "META_VERIFY_TOKEN": "v"}


@pytest.mark.parametrize(
    "saved",
    [
        ENV.encode("utf-8-sig"),
        ENV.replace("\n", "\r\n").encode("cp1252"),
        ENV.encode("utf-16"),
        ENV.encode("utf-16-be"),
        ENV.replace("\n", "\r").encode(),
        'export BALCAO_TIMEZONE = "america/sao paulo"\nSECRET_NAME=“Recepção”\n'.encode()
        + b"telegram_trusted=1;2 # us\nOPENAI_API_KEY= # later",
    ],
)
def test_env_reads_the_same_however_it_is_saved(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)

    settings = load_settings(tmp_path, {})

    assert settings.balcao_timezone == "America/Sao_Paulo"
    assert settings.secrets == {"NAME": "Recepção"}
    assert settings.listed("telegram", "trusted") == ["1", "2"]
    assert not settings.has_model


def test_a_broken_line_is_named_without_showing_its_secret(tmp_path):
    (tmp_path / ".env").write_text("A=1\n\nOPENAI_API_KEY: sk-secret\n")

    with pytest.raises(OwnerError, match=r"^\.env:3: write NAME=value") as raised:
        load_settings(tmp_path, {})
    assert "sk-secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("environment", "named"),
    [
        ({"TELEGRAM_ADMINS": "1,*"}, "TELEGRAM_ADMINS"),
        ({"WHATSAPP_ADMINS": "*"}, "WHATSAPP_ADMINS"),
        (TWILIO, "PUBLIC_URL"),
        (META | {"META_APP_SECRET": " "}, "META_APP_SECRET"),
        (META | {"META_PHONE_NUMBER_ID": "+55 11 98765-4321"}, "META_PHONE_NUMBER_ID: .* no phone number"),
        (META | {"META_ACCESS_TOKEN": "Bearer t"}, "META_ACCESS_TOKEN"),
        (META | TWILIO | {"PUBLIC_URL": "https://a.example"}, "one provider at a time"),
        (TWILIO | {"TWILIO_AUTH_TOKEN": " ", "PUBLIC_URL": "https://a.example"}, "TWILIO_AUTH_TOKEN"),
        ({"TELEGRAM_WEBHOOK_SECRET": "abc"}, "PUBLIC_URL"),
        ({"BALCAO_ADMIN_PASSWORD": "1234"}, "BALCAO_ADMIN_PASSWORD"),
        ({"BALCAO_TIMEZONE": "Brazil"}, "BALCAO_TIMEZONE"),
        ({"BALCAO_COUNTRY": "Brasil"}, "BALCAO_COUNTRY: .* such as BR"),
        ({"BALCAO_PORT": "http"}, "BALCAO_PORT"),
        ({"BALCAO_SENDER_RATE": "-1"}, "BALCAO_SENDER_RATE"),
        ({"PUBLIC_URL": "bot.example.com"}, "PUBLIC_URL"),
        ({"DATABASE_URL": "mysql://x"}, "DATABASE_URL"),
    ],
)
def test_a_wrong_or_dangerous_setting_is_refused_by_name(tmp_path, environment, named):
    with pytest.raises(OwnerError, match=named):
        load_settings(tmp_path, environment)


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("OPENAI_BASE_URL", "http://127.0.0.1:11434v1", "na porta"),
        ("PUBLIC_URL", "http://[a", "na porta"),
        ("OPENAI_API", "both", "um destes: auto, chat, responses"),
        ("BALCAO_LANGUAGE", "klingon", "não é um idioma"),
        ("DATABASE_URL", "mysql://x", "deve começar com"),
    ],
)
def test_a_refusal_is_translated(name, typed, words):
    with pytest.raises(OwnerError) as refused:
        check_settings({name: typed})
    assert words in translate(refused.value, "pt-BR")


NUMERIC = [
    name for name, field in Settings.model_fields.items() if re.search(r"\b(int|float)\b", str(field.annotation))
]


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        *((typed, "thousands separator; if you mean 10000,") for typed in ("10.000", "10,000", "10 000", "10'000")),
        ("+100.000", "if you mean 100000,"),
        ("1.000.000", "if you mean 1000000,"),
        ("1000.000", "if you mean 1000000,"),
        ("1.000,5", "if you mean 1000.5,"),
        ("0,7", "decimal comma; write 0.7"),
        ("0,125", "decimal comma; write 0.125"),
    ],
)
def test_a_number_with_separators_is_refused_with_the_form_to_use(typed, advice):
    small = ("openai_temperature", "balcao_burst_wait") if "comma" not in advice else ()
    for name in {*NUMERIC, "balcao_daily_tokens"}.difference(small):
        with pytest.raises(OwnerError, match=f"^{name.upper()}: .*{advice}"):
            check_settings({name.upper(): typed})


def test_a_number_that_leaves_no_doubt_is_taken():
    given = {"OPENAI_TEMPERATURE": "1.000", "BALCAO_BURST_WAIT": "1.500", "TWILIO_SEND_RATE": "0.333"}
    given |= {"OPENAI_TIMEOUT": "2.5", "BALCAO_DAILY_TOKENS": "100_000", "BALCAO_SENDER_RATE": "30.0"}

    settings = check_settings(given)

    assert [getattr(settings, name.lower()) for name in given] == [1, 1.5, 0.333, 2.5, 100_000, 30]


def test_a_whole_number_typed_as_an_argument_is_held_to_the_same_rule():
    schema = {"properties": {"count": {"anyOf": [{"type": "integer"}, {"type": "null"}]}, "note": {"type": "string"}}}

    assert parse_arguments(["count=1000", "note=1.000"], schema) == {"count": "1000", "note": "1.000"}
    with pytest.raises(OwnerError, match="if you mean 1000,"):
        parse_arguments(["count=1.000"], schema)


@pytest.mark.parametrize(
    ("given", "country"),
    [
        ({}, None),
        ({"BALCAO_TIMEZONE": "Etc/GMT+3"}, None),
        ({"BALCAO_TIMEZONE": "america/sao paulo"}, "BR"),
        ({"BALCAO_TIMEZONE": "Brazil/East"}, "BR"),
        ({"BALCAO_TIMEZONE": "America/Argentina/Buenos_Aires"}, "AR"),
        ({"BALCAO_TIMEZONE": "Europe/Amsterdam"}, "NL"),
        ({"BALCAO_TIMEZONE": "Europe/Lisbon", "BALCAO_COUNTRY": "br"}, "BR"),
    ],
)
def test_the_country_is_that_of_the_time_zone_unless_it_is_given(given, country):
    assert check_settings(given).country == country


def test_the_manual_names_every_setting_and_the_example_only_real_ones():
    manual = (STARTER_PLUGINS.parent / "docs/settings.md").read_text()
    names = {name.upper() for name in Settings.model_fields} - {"WORKSPACE", "ENVIRONMENT"}
    lines = [line.removeprefix("# ") for line in ENV_EXAMPLE.read_text().splitlines()]
    examples = {name for line in lines if (name := line.partition("=")[0]).isupper() and "=" in line}

    assert {name for name in names if f"`{name}`" not in manual} == set()
    assert {name for name in examples - names if not name.endswith(("_ADMINS", "_TRUSTED"))} == {"SECRET_CRM_KEY"}
