"""A loopback stand-in for Wikidata, the wikis, MedlinePlus and NCI. Its texts are made up."""

import io
import json
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import pyoxigraph

PREFIXES = {
    "wdt": "http://www.wikidata.org/prop/direct/",
    "schema": "http://schema.org/",
    "hint": "http://www.bigdata.com/queryHints#",
}
ITEMS = [  # codes, titles
    (
        {"P3841": "HP:0000217", "P486": "D014987"},
        {"en": "Xerostomia", "simple": "Dry mouth", "de": "Xerostomie"},
    ),
    ({"P5270": "MONDO_0008260"}, {"en": "Kindler syndrome", "nl": "Syndroom van Kindler"}),
    ({"P486": "D014012"}, {"en": "Tinnitus", "de": "Tinnitus"}),
    ({"P486": "D001249"}, {"en": "Asthma"}),
    ({"P486": "D003371"}, {"en": "Cough"}),
    ({"P486": "D006261"}, {"en": "Headache"}),
    ({"P486": "D005334"}, {"en": "Fever"}),
    ({"P486": "D004844"}, {"en": "Nose bleeding"}),
    ({"P486": "D001530"}, {"en": "Belgium"}),
]
KINDLER = (
    "Kindler syndrome is a rare skin disease that people are born with. It makes the skin blister easily."
)
WIKIS = {
    "en.wikipedia.org": {
        "Xerostomia": {
            "extract": '<p class="mw-empty-elt"></p><p><b>Xerostomia</b> (/ˌzɪəroʊˈstoʊmiə/), also called '
            "<b>parchmouth</b>, is dryness of the mouth from a lack of saliva.</p>",
            "redirects": [
                {"title": "Sahara gob"},
                {"title": "Spit substitutes", "fragment": "Treatment"},
                {"title": "History of xerostomia"},
                {"title": "Halitosis"},
                {"title": "Desert"},
                {"title": "Odd bother"},
            ],
            "wikitext": "It may come with [[tinnitus|kettle ears]] or [[Tinnitus|this other thing]].",
        },
        "Kindler syndrome": {
            "extract": f"<p>{KINDLER}</p>",
            "wikitext": "Unlike [[Tinnitus|kettle ears]] and [[Tinnitus|odd bother]].",
        },
        "Tinnitus": {"extract": "<p><b>Tinnitus</b> is hearing a sound when there is none outside.</p>"},
        "Asthma": {"to": "Lung", "tofragment": "Diseases"},
        "Lung": {"extract": "<p>The lungs are the organs that take in air in the chest.</p>"},
        "Cough": {
            "extract": "<p>Cough may refer to a band or a reflex:</p>",
            "pageprops": {"disambiguation": ""},
        },
        "Fever": {"extract": "<p>Fever is a studio album by a pop singer, released on vinyl in 1981.</p>"},
        "Nose bleeding": {"to": "Epistaxis"},
        "Epistaxis": {"extract": "<p>Epistaxis is bleeding from inside the nose.</p>"},
    },
    "simple.wikipedia.org": {"Dry mouth": {"extract": "<p>A dry mouth has too little spit in it.</p>"}},
    "de.wikipedia.org": {
        "Xerostomie": {"extract": "<p>Als <b>Xerostomie</b> gilt ein zu trockener Mund.</p>"},
        "Tinnitus": {"to": "Ohr"},
        "Ohr": {"extract": "<p>Das Ohr ist das Organ, mit dem man hört.</p>"},
    },
    "nl.wikipedia.org": {
        "Syndroom van Kindler": {"extract": "<p>Dit is een zeldzame ziekte van de huid.</p>"}
    },
    "he.wikipedia.org": {},
}
WIKTIONARY = {
    "tinnitus": "==English==\n# {{lb|en|medicine}} A [[ringing]] in the {{l|en|ear|ears}}.<ref>A</ref>",
    "zorbalgia": "==English==\n# A dance.\n# {{lb|en|pathology}} pain in the [[zorb]]\n#: An example.\n",
    "vapours": "==English==\n# {{lb|en|medicine|archaic}} Low spirits.\n==Dutch==\n# {{lb|nl|medicine}} B c.",
}
NCI_TERMS = {
    "anemia": "A condition in which the blood has too few red cells.",
    "zorbectomy": "Surgery to remove the zorb. Also called zorb resection.",
    "radiation": "Money paid each month to an insurer.",
}
TOPICS = """<health-topics>
<health-topic title="Asthma" url="https://medlineplus.gov/asthma.html" id="1" language="English">
<full-summary>&lt;h3&gt;What is asthma?&lt;/h3&gt;&lt;p&gt;Asthma narrows the airways. Signs are:&lt;/p&gt;
&lt;ul&gt;&lt;li&gt;Wheezing&lt;/li&gt;&lt;li&gt;Coughing&lt;/li&gt;&lt;/ul&gt;</full-summary>
<mesh-heading><descriptor id="D001249">Asthma</descriptor></mesh-heading></health-topic>
<health-topic title="Anemia" id="2" language="Spanish"><full-summary>La anemia.</full-summary></health-topic>
</health-topics>"""


class Request(NamedTuple):
    host: str
    parameters: dict
    user_agent: str


class Outside(ThreadingHTTPServer):
    """`faults[host]`: what its next requests meet ("cut", "maxlag", status, (status, seconds), None)."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.faults, self.requests, self.graph = {}, [], wikidata_graph()
        self.on_first_request = lambda: None
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def answer(self, host, path, asked):
        if host == "query.wikidata.org":
            results = self.graph.query(asked["query"], prefixes=PREFIXES)
            return results.serialize(format=pyoxigraph.QueryResultsFormat.JSON)
        if host == "medlineplus.gov":
            return medlineplus(path)
        if host == "webapis.cancer.gov":
            return nci(int(asked["from"]))
        return wiktionary(asked) if host == "en.wiktionary.org" else wikipedia(WIKIS[host], asked)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        host, _, path = url.path[1:].partition("/")
        asked = dict(
            parse_qsl(url.query or self.rfile.read(int(self.headers["Content-Length"] or 0)).decode())
        )
        if not self.server.requests:
            self.server.on_first_request()
        self.server.requests.append(Request(host, asked, self.headers["User-Agent"]))
        fault = (self.server.faults.get(host) or [None]).pop(0)
        status, wait = fault if isinstance(fault, tuple) else (fault if isinstance(fault, int) else 200, 0)
        body = (
            {"error": {"code": "maxlag", "lag": 0}}
            if fault == "maxlag"
            else self.server.answer(host, path, asked)
        )
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Retry-After", str(wait))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if fault == "cut" else body)

    do_POST = do_GET

    def log_message(self, *_):
        pass


def wikidata_graph():
    lines = [
        *(f"@prefix {name}: <{iri}> ." for name, iri in PREFIXES.items()),
        'hint:Query hint:optimizer "None" .',
    ]
    for number, (codes, titles) in enumerate(ITEMS):
        lines += [f'<q:{number}> wdt:{name} "{code}" .' for name, code in codes.items()]
        lines += [
            f"<{wiki}:{number}> schema:about <q:{number}> ; "
            f"schema:isPartOf <https://{wiki}.wikipedia.org/> ; "
            f'schema:name "{title}"@{wiki.replace("simple", "en-simple")} .'
            for wiki, title in titles.items()
        ]
    graph = pyoxigraph.Store()
    graph.load("\n".join(lines), pyoxigraph.RdfFormat.TURTLE)
    return graph


def revisions(text):
    return [{"slots": {"main": {"content": text}}}]


def wikipedia(wiki, asked):
    """Each page's first redirect comes with its lead, the others in a continuation."""
    titles = asked["titles"].split("|")
    assert len(titles) <= 20
    moves = [{"from": title, **wiki[title]} for title in titles if "to" in wiki.get(title, {})]
    pages = []
    for title in (wiki.get(title, {}).get("to", title) for title in titles):
        page = dict(wiki.get(title, {"missing": True}))
        redirects, text = page.pop("redirects", []), page.pop("wikitext", "")
        first = {**page, "redirects": redirects[:1], "revisions": revisions(text)}
        pages.append({"title": title, **({"redirects": redirects[1:]} if "rdcontinue" in asked else first)})
    more = {} if "rdcontinue" in asked else {"continue": {"rdcontinue": "1", "continue": "||"}}
    return {**more, "query": {"redirects": moves, "pages": pages}}


def wiktionary(asked):
    if asked["gcmtitle"] != "Category:en:Medicine":
        return {"batchcomplete": True}
    at = int(asked.get("gcmcontinue", 0))
    word = list(WIKTIONARY)[at]
    more = {"continue": {"gcmcontinue": str(at + 1)}} if at + 1 < len(WIKTIONARY) else {}
    return {**more, "query": {"pages": [{"title": word, "revisions": revisions(WIKTIONARY[word])}]}}


def nci(start):
    terms = [
        {"termId": number, "termName": name, "definition": {"text": text}}
        for number, (name, text) in enumerate(NCI_TERMS.items(), 1)
    ]
    return {"meta": {"totalResults": len(terms), "from": start}, "results": terms[start : start + 2]}


def medlineplus(path):
    if path == "xml.html":
        return b"".join(b'<a href="/xml/mplus_topics_compressed_2026-01-0%d.zip">' % day for day in (2, 3, 1))
    assert path == "xml/mplus_topics_compressed_2026-01-03.zip"
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("mplus_topics_2026-01-03.xml", TOPICS)
    return packed.getvalue()
