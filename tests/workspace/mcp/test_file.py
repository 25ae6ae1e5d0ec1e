import sys

import pytest

from balcao.common.roles import Role
from balcao.errors import OwnerError
from balcao.settings import load_settings
from balcao.workspace.mcp.config import ToolConfig
from balcao.workspace.mcp.file import read_servers
from balcao.workspace.mcp.tools import ListedTool, describe
from balcao.workspace.skills.loading import load_skill
from balcao.workspace.skills.requirements import with_servers

GOOD = """\
- name: shop
  command: [python, shop_server.py]
  env: {SHOP_KEY: SECRET_SHOP_KEY}
  tools:
    get_order: {access: trusted, bind: {phone: sender.phone}}
    refund: {access: staff, confirm: "Refund order {id}?"}
"""
OTHER = "- {name: stock, url: 'https://stock.example/mcp', tools: [count]}\n"


@pytest.fixture
def settings(tmp_path):
    (tmp_path / "plugins").mkdir()
    return load_settings(tmp_path, {"SECRET_SHOP_KEY": "made-up", "OPENAI_API_KEY": "the-bots-own"})


def read(settings, text):
    (settings.plugins / "mcp.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_servers(settings)


@pytest.mark.parametrize(
    "saved",
    [
        GOOD.replace("\n", "\r\n").encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.replace("  ", "\t"),
        GOOD.replace("[python, shop_server.py]", "python 'shop_server.py'"),
        GOOD.replace("trusted", "Trusted").replace("sender.phone", "ctx.sender.phone"),
    ],
)
def test_the_file_reads_the_same_however_it_was_saved_or_typed(settings, saved):
    assert read(settings, saved) == read(settings, GOOD)
    assert read(settings, GOOD)[0][0].tools[0] == ToolConfig(
        "get_order", "shop_get_order", 5, Role.TRUSTED, {"phone": "sender.phone"}
    )


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ("access: trusted", "acess: trusted", 5, "did you mean access?"),
        ("access: trusted", "access: guest", 5, "use one of trusted, staff, admin"),
        ("sender.phone", "sender.fone", 5, "did you mean sender.phone?"),
        ("sender.phone", "memory.phone", 5, "phone cannot be"),
        (", bind: {phone: sender.phone}}", "}\n    bind: {phone: sender.phone}", 6, "indent it under"),
        ("{phone: sender.phone}", "phone", 5, "bind must have keys and values"),
        ('"Refund order {id}?"', "true", 6, "confirm must be the question"),
        ("{id}", "{id.__class__}", 6, "confirm must be the question"),
        ("{id}", "{id", 6, "confirm must be the question"),
        ("access: staff", "timeout: 0", 6, "seconds above 0"),
        ("access: staff", "timeout: 1.000", 6, "seconds above 0"),
        ("access: staff", "safe_to_retry: perhaps", 6, 'cannot be "perhaps"'),
        ("SECRET_SHOP_KEY", "OPENAI_API_KEY", 3, "no setting but those named SECRET_"),
        ("SECRET_SHOP_KEY", '"${SHOP_KEY}"', 3, "in place of SHOP_KEY"),
        ("env:", "headers:", 3, "headers does not go with command"),
        ("env: {SHOP_KEY: SECRET_SHOP_KEY}", "url: https://a.example", 1, "and not both"),
        ("name: shop", "name: my shop", 1, "a name of plain letters"),
        ("name: shop", "name: " + "s" * 60, 5, "over 64 characters"),
        (GOOD[GOOD.index("  tools") :], "", 1, "list at least one"),
        ("[python, shop_server.py]", "python 'shop", 2, "never closed"),
    ],
)
def test_a_mistake_names_its_line_and_withdraws_only_its_server(settings, right, wrong, line, words):
    servers, (problem,) = read(settings, GOOD.replace(right, wrong) + OTHER)
    assert [server.name for server in servers] == ["stock"]
    assert problem.line == line and words in problem.message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"mcpServers": {"shop": {"command": "npx"}}}', "must be a list of servers"),
        ("- name: [", "not valid YAML"),
        (OTHER + OTHER.replace("count", "other"), "two servers named"),
        (OTHER.replace("count", "a_b") + OTHER.replace("stock,", "stock_a,").replace("count", "b"), "stock_a_b"),
        (OTHER.replace("https://", ""), "full address"),
    ],
)
def test_a_file_of_the_wrong_shape_offers_nothing(settings, text, words):
    servers, problems = read(settings, text)
    assert servers == [] and words in problems[0].message


def test_an_address_gets_its_secrets_its_files_and_the_bots_python(settings):
    (script := settings.plugins / "shop_server.py").touch()
    text = GOOD.replace("shop_server", "plugins/shop_server").replace("SECRET_SHOP_KEY", '"a ${SECRET_SHOP_KEY}"')
    (server,), _ = read(settings, text)
    address = server.address.resolved(settings)
    assert (address.command, address.env) == ((sys.executable, str(script)), {"SHOP_KEY": "a made-up"})
    assert address.scripts_saved_at == (script.stat().st_mtime_ns,)


@pytest.mark.parametrize(
    "schema",
    [{}, {"properties": [], "required": 5}, {"properties": {"a": {"anyOf": None, "type": {}}}, "required": [{}]}],
)
def test_a_schema_of_an_odd_shape_breaks_nothing(schema):
    spec = describe("shop", ToolConfig("a", "shop_a", 1), {"a": ListedTool("", schema)})
    assert spec.declared({"a": "7"}) == {"a": "7"} and "required" not in spec.parameters


def test_an_argument_bound_to_the_state_needs_an_action_to_have_put_it_there():
    schema = {"properties": {"customer": {"type": "string"}}, "additionalProperties": True}
    config = ToolConfig("orders", "shop_orders", 1, bind={"customer": "state.customer.id"})
    spec = describe("shop", config, {"orders": ListedTool("", schema)})
    assert spec.bound({"state": {"customer": {"id": 12}}}) == {"customer": "12"}
    for state in ({}, {"customer": {"id": ""}}):
        with pytest.raises(OwnerError, match="not known"):
            spec.bound({"state": state})
    with pytest.raises(OwnerError, match="no parameter customer_id"):
        spec.from_caller({"customer_id": 13})


@pytest.mark.parametrize(
    ("header", "servers"),
    [
        ("metadata:\n  balcao-mcp: shop, stock", ("shop", "stock")),
        ('metadata: {"openclaw": {"requires": {"mcp": ["shop"]}}}', ("shop",)),
        ('metadata: {"a": {"requires": {"mcp_servers": [{"name": "shop", "command": "x"}]}}}', ("shop",)),
        ("requires:\n  mcpServers:\n    shop: {command: x}", ("shop",)),
        ("requiresMcpServers:\n  - name: shop", ("shop",)),
        ("dependencies:\n  mcp: [shop]", ("shop",)),
        ("metadata:\n  mcp-server: Shop", ("Shop",)),
        ("allowed-tools: Read, mcp__shop__get_order, mcp__stock", ("shop", "stock")),
        ('metadata: {"recommends": {"mcp": ["shop"]}, "mcp": false, "tags": ["mcp"]}', ()),
    ],
)
def test_a_skill_is_offered_only_with_the_servers_that_it_requires(settings, header, servers):
    text = f"---\nname: a\ndescription: A skill.\n{header}\n---\nDo it."
    skill = load_skill(text, settings.plugins / "skills/a", (), settings).skill
    assert skill.servers == servers
    assert not with_servers(skill, {"shop", "stock"}).unavailable
    assert bool(with_servers(skill, {"other"}).unavailable) == bool(servers)
