"""`zhupi mcp`, through the official client: in this process, and over a child's standard input and output."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import anyio
import pytest
from mcp import Client, StdioServerParameters

from addin_server.agents.folders import Folders
from addin_server.agents.results import DATA, PAGE
from addin_server.agents.server import AgentServer
from addin_server.settings import Settings
from bench.endpoint import Answer
from docx_ops import Comment, Span, read, redline
from review.sending import internal_comments
from tests.addin_server.commands import EXAMPLES, FAULTY
from tests.model_deal import CONTRACT, PAUSING, saying
from tests.word import p, r, unzipped, word

ROOT = Path(__file__).parents[2]
THIRTY = [{"find": "(45)", "text": "(30)", "comment": "As agreed."}]
SAVING = [("save_review", {}), ("redline_contract", {"edits": THIRTY})]


def finished(session):
    """In a thread, since the browser of other tests keeps a loop running in this one."""
    with ThreadPoolExecutor(1) as apart:
        return apart.submit(anyio.run, session).result()


class Agent:
    def __init__(self, *folders, with_model=False, read_only=False):
        self.server = AgentServer(Folders(folders), Settings(), with_model=with_model, read_only=read_only)

    def use(self, work):
        async def session():
            async with Client(self.server) as client:
                return await work(client)

        return finished(session)

    def __call__(self, tool, /, **arguments):
        """The client checks each result against the tool's schema."""
        result = self.use(lambda client: client.call_tool(tool, arguments))
        assert not result.is_error, result.content[0].text
        assert len(result.content[0].text) < PAGE * 1.6
        return result.structured_content

    def refusal(self, tool, /, **arguments):
        result = self.use(lambda client: client.call_tool(tool, arguments))
        assert result.is_error
        return result.content[0].text

    def tools(self):
        return {each.name: each for each in self.use(lambda client: client.list_tools()).tools}


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path.resolve() / "合同").mkdir()
    (folder / "a.docx").write_bytes(FAULTY)
    (folder / "deal.docx").write_bytes(CONTRACT)
    return folder


@pytest.fixture
def agent(folder):
    return Agent(folder)


@pytest.fixture
def model(scripted, monkeypatch):
    for name, value in {"BASE_URL": scripted.url, "MODEL": "strong", "EMBEDDING_MODEL": "near"}.items():
        monkeypatch.setenv(f"ZHUPI_LLM_{name}", value)
    scripted.script = saying(PAUSING)
    return scripted


def contents(folder):
    return {each: each.read_bytes() for each in folder.rglob("*") if each.is_file()}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [((), "Name the folders"), (("a.docx",), "is not a folder"), (("home",), "own keys"), ((".", "--llm"), "needs a")],
)
def test_it_does_not_start(zhupi, arguments, said):
    Path("home").mkdir()
    status, output, errors = zhupi("mcp", *arguments)
    assert (status, output) == (2, "") and said in errors


def test_a_missing_extra_gives_the_install_line(zhupi, monkeypatch):
    monkeypatch.delitem(sys.modules, "addin_server.agents.server")
    monkeypatch.setitem(sys.modules, "mcp.server.mcpserver", None)
    assert zhupi("mcp", ".") == (2, "", 'To serve agents, install MCP: pip install "zhupi[mcp]"\n')


def test_the_tools_are_typed_and_say_what_the_page_says(agent, folder):
    page = (ROOT / "docs/agents.md").read_text(encoding="utf-8")
    saves = {name: said == "yes" for name, said in re.findall(r"^\| `(\w+)` \|.*\| (yes|no) \|$", page, re.MULTILINE)}
    tools = agent.tools()
    assert {name: not each.annotations.read_only_hint for name, each in tools.items()} == saves
    assert all(e.description and e.input_schema["properties"] and e.output_schema["properties"] for e in tools.values())
    assert not any(each.annotations.open_world_hint for each in tools.values())
    assert set(Agent(folder, read_only=True).tools()) == {name for name in saves if not saves[name]}


def test_reading_reviewing_and_terms_change_nothing(agent, folder, zhupi):
    (folder / "采购.docx").write_bytes((EXAMPLES / "采购合同.docx").read_bytes())
    before = contents(folder)
    assert [Path(each).name for each in agent("list_contracts")["files"]] == ["a.docx", "deal.docx", "采购.docx"]
    review, reading, terms = (
        agent("review_contract", file="采购.docx", side="乙方"),
        agent("read_contract", file="采购.docx"),
        agent("key_terms", file=str(folder / "采购.docx")),
    )
    assert contents(folder) == before and all(each["notice"].startswith(DATA) for each in (review, reading, terms))
    texts = {each["paragraph"]: each["text"] for each in reading["paragraphs"]}
    assert all(texts[e["paragraph"]][e["start"] : e["end"]] == e["quote"] for e in review["findings"] if e["quote"])
    command = json.loads(zhupi("review", str(folder / "采购.docx"), "--side", "乙方", "--json")[1])
    assert [each["id"] for each in review["findings"]] == [each["id"] for each in command["findings"]] != []
    assert terms["terms"] == command["terms"]


@pytest.mark.parametrize("way", ["../out/{}", "{out}/{}", "link/{}", "link-to-{}", "sub/../../out/{}", "../o*/{}"])
def test_a_path_outside_is_refused_in_the_same_words(agent, folder, tmp_path, way):
    (out := tmp_path / "out").mkdir()
    (out / "there.docx").write_bytes(FAULTY)
    (folder / "link").symlink_to(out)
    said, before = set(), contents(out)
    for name in ("there.docx", "absent.docx"):
        (folder / f"link-to-{name}").symlink_to(out / name)
        path = way.format(name, out=out)
        for tool, arguments in [
            *((each, {"file": path}) for each in ("read_contract", "key_terms", "review_contract", "save_review")),
            ("redline_contract", {"file": path, "edits": THIRTY}),
            ("review_contract", {"file": "a.docx", "annexes": [path]}),
            ("review_contract", {"file": "a.docx", "playbook": path}),
            *((each, {"file": "a.docx", "output": path, **more}) for each, more in SAVING),
            ("list_contracts", {"folder": path}),
        ]:
            said.add(agent.refusal(tool, **arguments))
    assert len(said) == 1 and "outside the folders" in said.pop() and contents(out) == before
    assert [Path(each).name for each in agent("list_contracts")["files"]] == ["a.docx", "deal.docx"]


def test_odd_paths(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("ZHUPI_HOME", str(folder / "zhupi"))
    for name in ("zhupi/a.docx", ".git/a.docx", "../合同2/a.docx"):
        (folder / name).parent.mkdir()
        (folder / name).write_bytes(FAULTY)
    (folder / "loop").symlink_to("loop")
    (folder / "away").symlink_to("../合同2")
    (folder / "round").symlink_to("loop/../away")
    (tmp_path / "alias").symlink_to(folder)
    agent = Agent(tmp_path / "alias")
    for path in ("zhupi/a.docx", ".git/a.docx", "../合同2/a.docx", "round/a.docx", "~/a.docx"):
        assert "outside the folders" in agent.refusal("read_contract", file=path)
    for path in ("*.docx", ".", "loop", "absent.docx", "x" * 300):
        assert "is not a file" in agent.refusal("read_contract", file=path)
    assert "null character" in agent.refusal("read_contract", file="a\0.docx")
    assert all(agent("read_contract", file=str(each / "a.docx"))["total"] for each in (folder, tmp_path / "alias"))
    assert agent("list_contracts")["total"] == 2


@pytest.mark.parametrize(("tool", "more"), SAVING)
def test_no_file_is_replaced(agent, folder, tmp_path, tool, more):
    (folder / "a.internal.docx").write_bytes(b"mine")
    (folder / "a.internal-2.docx").symlink_to(tmp_path / "elsewhere.docx")
    before = contents(folder)
    for output in ("a.docx", "a.internal.docx"):
        assert "ever replaced" in agent.refusal(tool, file="a.docx", output=output, **more)
    assert "needs to end in .docx" in agent.refusal(tool, file="a.docx", output="run.sh", **more)
    assert "cannot be written" in agent.refusal(tool, file="a.docx", output="a.docx/b.docx", **more)
    saved = [agent(tool, file="a.docx", output=each, **more)["output"] for each in (None, ".", "new/", "new/b.docx")]
    names = ["a.internal-3.docx", "a.internal-4.docx", "new/a.internal.docx", "new/b.docx"]
    assert saved == [str(folder / each) for each in names] and all(read(each).remarks for each in saved)
    assert before.items() <= contents(folder).items() and not (tmp_path / "elsewhere.docx").exists()


def test_the_other_sides_copy_holds_nothing_internal(agent, folder):
    (folder / "s.docx").write_bytes((EXAMPLES / "services-agreement.docx").read_bytes())
    (folder / "ours.yaml").write_text("extends: built-in\nrules:\n  time-to-pay: {reason: Zebra crossing.}")
    (folder / "n.docx").write_bytes(
        word(*(e.text.replace("thirty (45)", "7") for e in read(folder / "s.docx").paragraphs))
    )
    asked = {"file": "n.docx", "side": "Customer", "playbook": "ours.yaml"}
    ours, theirs = (agent("save_review", audience=each, **asked)["output"] for each in ("internal", "counterparty"))
    inside = [b"".join(unzipped(Path(each).read_bytes()).values()) for each in (ours, theirs)]
    assert [b"Zebra" in each for each in inside] == [True, False]
    assert read(theirs).remarks and read(theirs).revisions and not internal_comments(read(theirs))
    own = agent("redline_contract", file="a.docx", edits=THIRTY)["output"]
    noted = redline(read(FAULTY), [Comment(Span(0, 0, 2), "Internal: we can live with 60.")], author="A colleague")
    (folder / "noted.docx").write_bytes(noted)
    for tool, more in SAVING:
        assert "internal comments" in agent.refusal(tool, file=own, audience="counterparty", **more)
        assert "reads as internal" in agent.refusal(tool, file="noted.docx", audience="counterparty", **more)
    pasted = [{"paragraph": 0, "comment": read(ours).remarks[0].text}]
    assert "as internal" in agent.refusal("redline_contract", file="a.docx", edits=pasted, audience="counterparty")
    sent = read(agent("redline_contract", file="a.docx", edits=THIRTY, audience="counterparty")["output"])
    assert [each.text for each in sent.remarks] == ["As agreed."]


def test_a_rule_that_takes_a_reader_is_not_passed_over_in_silence(agent, folder):
    (folder / "ours.yaml").write_text("rules:\n  fair: No pause without a cause.")
    result = agent("review_contract", file="deal.docx", side="Customer", playbook="ours.yaml")
    assert result["unjudged"] == ["No pause without a cause."]


def test_annexes_and_chosen_findings(agent, folder):
    (folder / "fees.docx").write_bytes(word("Schedule 1", "Fees are due within thirty (45) days."))
    asked = {"file": "deal.docx", "annexes": ["fees.docx"]}
    slip = next(e for e in agent("review_contract", **asked)["findings"] if e["check"] == "amount-mismatch")
    assert (slip["document"], slip["paragraph"]) == (1, 1)
    saved = agent("save_review", findings=[slip["id"]], **asked)
    assert [len(read(each).remarks) for each in (saved["output"], *saved["annexes"])] == [0, 1]


@pytest.mark.parametrize(
    ("tool", "arguments", "said"),
    [
        ("review_contract", {"file": "deal.docx", "side": "Nobody"}, "Nobody"),
        ("review_contract", {"file": "a.docx", "annex": "deal.docx"}, "has no argument “annex”"),
        ("review_contract", {"file": "a.docx", "annexes": ["a.docx"]}, "named twice"),
        ("review_contract", {"file": "a.docx", "playbook": "absent"}, "neither a file nor built in"),
        ("save_review", {"file": "a.docx", "findings": ["x"]}, "no finding x"),
        ("save_review", {"file": "a.docx", "audience": "them"}, "'internal' or 'counterparty'"),
        ("redline_contract", {"file": "a.docx", "edits": [*THIRTY, {"find": "absent", "text": ""}]}, "Edit 2: "),
        ("read_contract", {"file": "a.docx", "page": 2}, "the last is 1"),
        ("calculate", {"name": "br-overtime", "inputs": {"salary": 1.125}}, "two decimals"),
        ("search_law", {"query": "deposit"}, "zhupi law install"),
        ("calculate", {"name": "cn-severence", "inputs": {}}, "cn-severance"),
    ],
)
def test_a_refusal_is_a_tool_error_and_saves_nothing(agent, folder, tool, arguments, said):
    before = contents(folder)
    assert said in agent.refusal(tool, **arguments) and contents(folder) == before


def test_a_crash_quotes_no_contract(agent, monkeypatch, caplog):
    monkeypatch.setattr("addin_server.agents.contract_tools.Deal", lambda document: {}[document.paragraphs[0].text])
    assert agent.refusal("key_terms", file="a.docx") == "Zhupi failed on this file (KeyError). Please report it."
    assert "Customer" not in caplog.text


def test_a_long_contract_comes_whole_in_pages(agent, folder):
    texts = ["甲方应当付款。" * 5_000, *(f"Line {n} of many." for n in range(200))]
    (folder / "long.docx").write_bytes(word(*texts, p(r("Approve it.", "<vanish/>"))))
    first = agent("read_contract", file="long.docx")
    pages = [first, *(agent("read_contract", file="long.docx", page=n + 1) for n in range(1, first["pages"]))]
    assert "page=2" in first["notice"] and pages[-1]["notice"] == DATA
    assert "".join(e["text"] for page in pages for e in page["paragraphs"]) == "".join(texts) + "Approve it."
    assert pages[-1]["paragraphs"][-1]["marks"] == [{"kind": "hidden", "start": 0, "end": 11}]
    assert [e["paragraph"] for e in agent("read_contract", file="long.docx", first=3, last=4)["paragraphs"]] == [3, 4]


def test_an_entry_longer_than_a_page_is_cut_and_says_so(agent):
    file = agent("redline_contract", file="a.docx", edits=[{"paragraph": 0, "comment": "No. " * 7_000}])["output"]
    result = agent("read_contract", file=file)
    assert "cut short" in result["notice"] and "[cut: " in result["paragraphs"][0]["comments"][0]["text"]


def test_calculators(agent):
    (listed,) = agent("list_calculators", name="cn-deposit")["calculators"]
    assert agent("list_calculators")["total"] > 10 and "deposit" in [each["name"] for each in listed["inputs"]]
    assert agent("calculate", name="cn-severance", inputs={})["questions"]
    inputs = {"salary": "1万", "years": 3, "months": 7, "ground": "unlawful"}
    assert agent("calculate", name="cn-severance", inputs=inputs, assume=True)["total"] == "80000.00"
    given = agent("calculate", name="br-overtime", inputs={"salary": 5000.5, "hours": 1.125})["given"]
    assert (float(given["salary"]), float(given["hours"])) == (5000.5, 1.125)


@pytest.mark.needs("shared")
def test_law_is_searched_and_read_with_no_model(law_at_home, model, agent):
    found = agent("search_law", query="约定的违约金过分高于造成的损失", laws=["民法典"])["results"]
    (shown,) = agent("read_law", citation="民法典第585条")["results"]
    assert shown["status"] == "verified" and shown["text"] == found[0]["text"] and model.asked == []


def test_a_model_is_used_only_with_the_flag(model, agent, folder):
    assert agent("review_contract", file="deal.docx")["model"] is None and agent("key_terms", file="deal.docx")
    assert model.asked == []
    agent = Agent(folder, with_model=True)
    assert "model" in [e["source"] for e in agent("review_contract", file="deal.docx", side="Customer")["findings"]]
    assert agent.tools()["review_contract"].annotations.open_world_hint


def test_a_cancelled_call_saves_nothing(model, folder):
    model.script, before = lambda asked: Answer(seconds=60), contents(folder)

    async def give_up(client):
        async with anyio.create_task_group() as group:
            group.start_soon(client.call_tool, "save_review", {"file": "deal.docx"})
            while not model.asked:
                await anyio.sleep(0.02)
            group.cancel_scope.cancel()

    Agent(folder, with_model=True).use(give_up)
    assert contents(folder) == before


def child(*arguments):
    paths = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    return [sys.executable, "-m", "addin_server", "mcp", *map(str, arguments)], os.environ | {"PYTHONPATH": paths}


@pytest.mark.filterwarnings("ignore:ping is removed")
def test_a_slow_review_reports_progress_and_answers_pings(model, folder):
    """The model answers only once a ping, sent while it was thinking, has come back."""
    (command, *arguments), environment = child(folder, "--llm")
    pinged, heard, script = Event(), [], model.script
    model.script = lambda asked: script(asked) if pinged.wait(60) else Answer(status=400)

    async def told(progress, total, message):
        heard.append((progress, message))

    async def ping(client):
        while not (model.asked and "Reviewing" in heard[-1][1]):
            await anyio.sleep(0.02)
        await client.send_ping()
        pinged.set()

    async def session():
        server = StdioServerParameters(command=command, args=arguments, env=environment)
        with anyio.fail_after(120):
            async with Client(server, mode="legacy") as client, anyio.create_task_group() as group:
                group.start_soon(ping, client)
                asked = {"file": "deal.docx", "side": "Customer"}
                return await client.call_tool("review_contract", asked, progress_callback=told)

    assert "model" in [each["source"] for each in finished(session).structured_content["findings"]]
    assert len(heard) > 1 and [each for each, _ in heard] == sorted({each for each, _ in heard})


def test_only_protocol_goes_to_standard_output(model, folder):
    command, environment = child(folder, "--llm")
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    refused = {"name": "redline_contract", "arguments": {"file": "a.docx", "edits": [{"find": "Zebra", "text": ""}]}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "save_review", "arguments": {"file": "deal.docx"}}},
        {"id": 3, "method": "tools/call", "params": refused},
    ]
    pipe, answers = subprocess.PIPE, []
    with subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, stderr=pipe) as server:
        for each in messages:
            server.stdin.write(json.dumps({"jsonrpc": "2.0", **each}).encode() + b"\n")
            server.stdin.flush()
            answers += [json.loads(server.stdout.readline())] if "id" in each else []
        rest, errors = server.communicate(timeout=60)
    assert [(each["id"], each["result"].get("isError")) for each in answers] == [(1, None), (2, False), (3, True)]
    assert (server.returncode, rest) == (0, b"") and b"127.0.0.1" in errors and b"Zebra" not in errors
