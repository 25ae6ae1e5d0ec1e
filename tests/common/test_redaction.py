import pytest

from balcao.common.redaction import Redactor
from balcao.store.database import dump


@pytest.mark.parametrize("secret", ["s3cr3t-value", 'pão "de" queijo', "back\\slash\tand'quote"])
def test_the_quick_look_at_json_finds_every_form_that_would_be_redacted(secret):
    redact = Redactor([secret])
    for shown in (secret, repr(secret), dump(secret)):
        value = [{"data": f"key {shown}"}]
        assert redact.is_in_json(dump(value)) == (redact.within(value) != value)
    assert redact.is_in_json(dump({secret: 1}))
    assert not redact.is_in_json(dump([{"data": "nothing"}]))
