import traceback

import pytest

from balcao.channels.base import (
    Address,
    Button,
    Chunk,
    File,
    Limits,
    MaybeSent,
    NotSent,
    Outgoing,
    Refused,
    TopicGone,
)
from tests.channels.harness import text
from tests.standins.telegram import TelegramStandIn


@pytest.fixture
async def channel(telegram, connect):
    return connect(telegram)


def at(chat, thread=""):
    return Address("telegram", str(chat.id), str(thread))


async def test_formatting_buttons_and_a_reply_arrive(telegram, channel):
    ana = telegram.person()
    asked = await ana.write("Book me in")
    [chunk] = channel.split("Book **9:00** <today>?", markdown=True)
    sent = await channel.send(at(ana), Outgoing(chunk, buttons=(Button("Yes", "y:1"),), reply_to=str(asked.id)))
    seen = await ana.next_message()
    assert (seen.text, seen.entities) == ("Book 9:00 <today>?", [("b", "9:00")])
    assert (str(seen.id), seen.buttons, seen.reply_to) == (sent, {"Yes": "y:1"}, asked.id)


async def test_a_reply_to_a_deleted_message_still_arrives(telegram, channel):
    await channel.send(at(ana := telegram.person()), text("hi", reply_to="999"))
    assert (await ana.next_message()).reply_to is None


async def test_refused_formatting_falls_back_to_plain_text(telegram, channel):
    telegram.refuse_html = True
    [chunk] = channel.split("**See** [us](https://a.example)", markdown=True)
    await channel.send(at(ana := telegram.person()), Outgoing(chunk))
    assert [message.text for message in ana.messages] == ["See us (https://a.example)"]


@pytest.mark.parametrize(
    ("content_type", "data", "kind"),
    [
        ("image/png", b"\x89PNG...", "photo"),
        ("image/png", b"not a picture", "document"),
        ("audio/ogg; codecs=opus", b"OggS", "voice"),
        ("audio/mpeg", b"ID3", "audio"),
        ("video/mp4", b"mp4", "video"),
        ("application/pdf", b"%PDF", "document"),
    ],
)
async def test_a_file_is_sent_as_its_type(telegram, channel, content_type, data, kind):
    message = Outgoing(Chunk("<b>Yours</b>", "Yours"), File('exame "ação"\n.bin', content_type, data))
    await channel.send(at(ana := telegram.person()), message)
    [seen] = ana.messages
    assert (seen.kind, seen.file, seen.text, seen.file_name) == (kind, data, "Yours", "exame _ação__.bin")


async def test_a_caption_that_emoji_make_too_long_follows_its_file(telegram, channel):
    await channel.send(at(ana := telegram.person()), text("😀" * 900, file=File("a.txt", "text/plain", b"a")))
    assert [(seen.kind, seen.text) for seen in ana.messages] == [("document", ""), ("text", "😀" * 900)]


@pytest.mark.parametrize(
    ("fault", "outcome"),
    [
        *[(fault, NotSent) for fault in ("429", "502", "503", "own_error")],
        *[(fault, MaybeSent) for fault in ("500", "cut", "cut_after", "stall")],
    ],
)
async def test_a_failed_send_is_tried_once_and_says_what_is_known(telegram, connect, fault, outcome):
    channel = connect(telegram, timeout=1 if fault == "stall" else 30)
    telegram.retry_after = 7
    telegram.fail("sendMessage", fault)
    with pytest.raises(outcome) as caught:
        await channel.send(at(telegram.person()), text("hi"))
    assert telegram.calls["sendMessage"] == 1
    assert getattr(caught.value, "retry_after", None) == (7 if fault == "429" else None)
    assert telegram.token not in "".join(traceback.format_exception(caught.value))


async def test_an_unreachable_telegram_took_nothing(connect):
    async with TelegramStandIn() as gone:
        channel, ana = connect(gone), gone.person()
    with pytest.raises(NotSent, match="cannot be reached"):
        await channel.send(at(ana), text("hi"))
    assert await channel.typing(at(ana), "1") is None


async def test_a_wrong_token_keeps_the_message_and_names_the_fix(telegram, connect):
    channel = connect(telegram, {"TELEGRAM_BOT_TOKEN": "1:wrong-token"})
    with pytest.raises(NotSent, match="@BotFather"):
        await channel.send(at(telegram.person()), text("hi"))
    [(ok, line)] = await channel.diagnose()
    assert not ok and "TELEGRAM_BOT_TOKEN" in line and "wrong-token" not in line


async def test_a_blocked_or_unknown_chat_is_refused(telegram, channel):
    (ana := telegram.person()).blocked = True
    for address in (at(ana), Address("telegram", "5")):
        with pytest.raises(Refused):
            await channel.send(address, text("hi"))


@pytest.mark.parametrize("end", ["delete_topic", "close_topic"])
async def test_a_topic_takes_messages_until_it_is_gone(telegram, channel, end):
    forum = telegram.group(forum=True)
    thread = await channel.open_topic(str(forum.id), "#1\n" + "Ana " * 100)
    await channel.send(at(forum, thread), text("hi"))
    assert (await forum.next_message()).thread == int(thread)
    getattr(forum, end)(int(thread))
    with pytest.raises(TopicGone):
        await channel.send(at(forum, thread), text("hi"))


async def test_there_is_no_topic_without_a_forum_or_the_right(telegram, channel):
    for group in (telegram.group(), telegram.group(forum=True, bot_is_admin=False)):
        assert await channel.open_topic(str(group.id), "#1") is None


async def test_a_send_follows_a_group_that_moved(telegram, channel, inbox):
    channel.routes(inbox)
    old = telegram.group(supergroup=False)
    new = old.migrate(announce=False)
    await channel.send(at(old), text("hi"))
    assert ((await new.next_message()).text, inbox.moves) == ("hi", [(str(old.id), str(new.id))])


async def test_typing_is_repeated_before_it_fades(telegram, channel):
    assert await channel.typing(at(ana := telegram.person()), "1") < 5
    assert telegram.typing == [ana.id]


async def test_a_send_rate_of_zero_turns_off_all_pacing(telegram, connect):
    assert connect(telegram).limits == Limits()
    assert connect(telegram, {"TELEGRAM_SEND_RATE": ""}).limits == Limits(30, 1, 3)


async def test_only_a_users_number_is_an_id(channel):
    assert channel.normalise_id(" 042 ") == "42"
    for typed in ("@ana", "ana", "-100123", "", "+5511987654321", "1087968824", "9" * 5000):
        with pytest.raises(ValueError, match="/whoami"):
            channel.normalise_id(typed)


async def test_the_doctor_explains_privacy_mode(telegram, channel):
    telegram.privacy_mode = True
    assert "/setprivacy" in (await channel.diagnose())[-1][1]
    assert set(telegram.calls) == {"getMe", "getWebhookInfo"}
