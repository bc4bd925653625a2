"""`python -m tests.stored.make FOLDER` writes a sample of all that is stored, with what the product gives for it."""

import gzip
import json
import os
import shutil
import sqlite3
import sys
import time
import tomllib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from addin_server.reviews.models import own_specialists
from addin_server.store.identity import holder_of
from addin_server.store.sessions import admit
from bench.endpoint import Scripted
from bench.server import submit, token_for
from bench.things import OUR_WORDING, QUESTION, SELECTION, contract, make_things, remarks_on_duties
from tests.stored.opening import Opened, zhupi

OLD_TEST_KEY, TEST_KEY = "01d0" * 16, "7e57" * 16
STATUTE = """# Lantern Keeping Act

Article 1 A lantern keeper must trim the wick every evening.

Article 2 A lantern must not be hung from a goose.
"""
CASE = {"id": "lantern-1", "title": "Quillfeather v Marlowe", "holding": "A keeper who lets a wick smoke is at fault."}
DAY = "2030-01-01"
CACHED = {"a question's key": "A model's answer."}


def only(value, *names):
    return [only(each, *names) for each in value] if isinstance(value, list) else {each: value[each] for each in names}


def fill(home, site):
    law = home / "new law"
    law.mkdir()
    (law / "act.md").write_text(STATUTE, encoding="utf-8")
    (law / "cases.jsonl").write_text(json.dumps(CASE), encoding="utf-8")
    zhupi("law", "add", law, "--public")
    roles = {"owner": "administrator", "colleague": "reviewer"}
    tokens = {name: token_for(site.store, name, role=role) for name, role in roles.items()}
    admit(site.store, site.settings, {"iss": "https://provider.invalid", "sub": "1", "name": "guest"}, "state")
    client, playbook = site.client(tokens["owner"]), (home / "playbook.yaml").read_text(encoding="utf-8")
    ids = make_things(client, tokens["colleague"], playbook, site.work)
    tokens["bystander"] = token_for(site.store, "bystander")
    zhupi("release", "create", "first", "--note", "In force")
    zhupi("release", "promote", "first")
    zhupi("release", "create", "second", "--model", "stronger")
    zhupi("release", "try", "second", "--share", "0", "--user", "colleague")
    with site.store.reading() as connection:
        owner = holder_of(connection, tokens["owner"]).user
    site.store.memory(owner, ids["review"]).remember(CACHED)
    ids["queued"] = submit(client, contract(), "Later.docx", selection=json.dumps(SELECTION), document="garden")
    (home / "keys/vault.key").write_text(f"{TEST_KEY}\n{OLD_TEST_KEY}\n")
    zhupi("vault", "rotate")
    return tokens, ids


def answers(site, tokens, ids, playbook):
    """Only what comes from storage: nothing that is worded, ranked or counted afresh by today's rules or date."""

    def asked(path, keep=lambda gave: gave, body=None, user="owner"):
        path = path.format(**ids)
        return {"user": user, "path": path, "body": body, "gave": keep(site.ask(tokens[user], path, body).json())}

    def listed(name, *fields):
        return lambda gave: {name: only(gave[name], *fields)}

    def own_rules(gave):
        rules = [each for each in gave["outline"]["rules"] if not each["base"]]
        return {"mistakes": [], "outline": gave["outline"] | {"rules": rules}}

    whole = """/reviews /reviews/{review} /reviews/{review}/events /reviews/{review}/shares
        /reviews/{failed} /reviews/{cancelled} /reviews/{queued} /changes/{markup} /changes?document=garden
        /batches /batches/{batch} /conversations /conversations/{conversation} /referrals /profile /companies
        /lessons /playbooks/{playbook} /precedents /me /traces /audit"""
    yield from map(asked, whole.split())
    yield from (asked(each, user="colleague") for each in ("/shared-reviews", "/me"))
    yield asked("/reviews/{review}/trace", lambda gave: gave | {"calls": gave["calls"][-1:]})
    yield asked("/referrals", user="bystander")
    for user in ("owner", "colleague"):
        yield asked("/model", lambda gave: {"destination": only(gave["destination"], "model", "depth")}, user=user)
    yield asked("/reviews/search", listed("reviews", "id"), {"words": "marlowe"})
    yield asked("/playbooks", lambda gave: only(gave, "release", "playbooks"))
    yield asked("/playbook-drafts", own_rules, {"text": playbook})
    yield asked("/templates", lambda gave: {"templates": gave["templates"][:1]})
    yield asked("/releases", lambda gave: only(gave, "releases"))
    yield asked("/users", listed("users", "id", "name", "role", "is_active", "requests", "tokens", "api_tokens"))
    yield asked("/usage", lambda gave: {name: each for name, each in gave.items() if name not in ("days", "checks")})
    yield asked("/law", lambda gave: listed("laws", "id", "title", "private", "articles")(gave) | only(gave, "cases"))
    yield asked(
        "/precedents/search", lambda gave: {"results": only(gave["results"][:1], "text")}, {"query": "sweep the yard"}
    )
    for body in ({"query": QUESTION}, {"query": "goose"}, {"query": "wick smoke", "kind": "cases"}):
        for n in range(len(site.ask(tokens["owner"], "/law/search", body | {"as_of": DAY}).json()["results"][:2])):
            yield asked(
                "/law/search",
                lambda gave, n=n: {"results": [only(gave["results"][n], "law", "article", "text")]},
                body | {"as_of": DAY},
            )


def record(home, site, tokens, ids):
    with site.store.reading() as connection:
        memory = site.store.memory(holder_of(connection, tokens["owner"]).user)
    commands = {
        ("law", "show", "Article 2 Lantern Keeping Act", "--as-of", DAY, "--json"): ("law", "article", "text"),
        ("vault", "status", "--json"): ("key", "is_current"),
    }
    exports = [
        (f"/reviews/{ids['review']}/docx?audience=counterparty", None, OUR_WORDING),
        (f"/reviews/{ids['review']}/docx?document=1", None, "鹭栖湾"),
        (f"/reviews/{ids['review']}/report", {"kind": "docx"}, "No time is set."),
        (f"/changes/{ids['markup']}/docx", None, "Noon suits us."),
        (f"/changes/{ids['markup']}/issues", None, "noon"),
        (f"/batches/{ids['batch']}/xlsx", None, "Marlowe"),
        (f"/conversations/{ids['conversation']}/memo", None, QUESTION),
        ("/drafts", {"template": ids["template"], "values": {"name": "Ombudsgate"}, "use_model": False}, "Ombudsgate"),
    ]
    return {
        "made": time.time(),
        "tokens": tokens,
        "ids": ids,
        "settings": site.settings.model_dump(
            mode="json", include=set(tomllib.loads((home / "settings.toml").read_text("utf-8")))
        ),
        "specialists": [each.model_dump(mode="json") for each in own_specialists(site.settings)],
        "cached": memory.recall(CACHED),
        "commands": [{"arguments": each, "gave": only(zhupi(*each), *names)} for each, names in commands.items()],
        "exports": exports,
        "answers": list(answers(site, tokens, ids, (home / "playbook.yaml").read_text(encoding="utf-8"))),
    }


def make(sample, home):
    for name in [each for each in os.environ if each.startswith("ZHUPI_")]:
        del os.environ[name]
    written = Path(__file__).with_name("written")
    shutil.copytree(written, home)
    (home / "keys").mkdir()
    (home / "keys/vault.key").write_text(OLD_TEST_KEY)
    with Scripted(remarks_on_duties) as model:
        os.environ.update(ZHUPI_HOME=str(home), ZHUPI_LLM_BASE_URL=model.url)
        with closing(Opened()) as site:
            recorded = record(home, site, *fill(home, site))
    shutil.copytree(written, sample / "home")
    shutil.copytree(home / "law", sample / "home/law", ignore=shutil.ignore_patterns("lock", "*LOCK"))
    (sample / "home/keys").mkdir()
    shutil.copy(home / "keys/vault.key", sample / "home/keys")
    zhupi("backup", sample / "backup.zhupi")
    with closing(sqlite3.connect(home / "data/zhupi.db")) as database:
        database.execute("VACUUM INTO ?", [str(copy := home / "copy.db")])
    (sample / "zhupi.db.gz").write_bytes(gzip.compress(copy.read_bytes()))
    (sample / "recorded.json.gz").write_bytes(
        gzip.compress(json.dumps(recorded, ensure_ascii=False, indent=1).encode())
    )


if __name__ == "__main__":
    if len(sys.argv) != 2 or Path(sys.argv[1]).exists():
        sys.exit("Name a new folder, such as tests/stored/2. A sample is never written again.")
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        make(Path(sys.argv[1]), Path(scratch) / "home")
