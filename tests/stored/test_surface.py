from tests.stored.surface import offered, promised


def test_nothing_that_was_promised_has_gone():
    assert promised() - offered() == set()


def test_all_that_is_offered_is_on_record():
    assert offered() - promised() == set(), "Is it meant to be public for good? Then run python -m tests.stored.surface"
