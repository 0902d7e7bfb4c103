import csv
import json

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

VOICES = """
window.spoken = [];
window.voices = %s;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({ text, voice }) => spoken.push([text, voice.name]);
"""


def test_the_demo_page_teaches_and_quizzes_from_an_example(visit, server):
    visitor = visit(url=server.url).wait().press("my mouth is always dry")
    card = visitor.reply.locator(".card")
    expect(card.get_by_role("heading")).to_have_text("xerostomia")
    for part in ("The medical word for “", "zeer-oh-STOH-mee-uh", "xero-: dry", "I can't tell", "Source: "):
        expect(card).to_contain_text(part)
    visitor.press("Quiz me").press("Xerostomia")
    expect(visitor.reply).to_contain_text("That's right!")
    visitor.press("My progress")
    expect(visitor.reply).to_contain_text("1 Words")
    expect(visitor.reply.locator(".score").nth(1)).to_contain_text("100%")


def test_the_demo_page_lists_sources_with_their_licences(visit, server, linker):
    page = visit(url=server.url).page
    page.get_by_text("Sources and licences").click()
    for source in linker.store.sources():
        expect(page.locator("footer li", has_text=source.title).first).to_contain_text(source.licence)


def test_an_emergency_is_an_alert_at_the_top_of_the_view(visit):
    visitor = visit(viewport=PHONE).open_chat()
    visitor.rewrite("message", lambda body: body["messages"][0]["custom"].update(numbers=["1 12"]))
    visitor.say("I have crushing chest pain and I cannot breathe")
    alert = visitor.reply.get_by_role("alert")
    expect(alert).to_contain_text("This could be an emergency")
    expect(alert).to_be_in_viewport(ratio=1)
    expect(alert.get_by_role("link", name="Call 1 12")).to_have_attribute("href", "tel:112")


def test_markup_stays_text_and_only_web_addresses_are_links(visit):
    markup = '<img src=x onerror="alert(1)"> CRP <5'

    def plant(body):
        for message in body["messages"]:
            if message["custom"]["kind"] == "explanation":
                hostile = {"text": markup, "source": "<b>Evil</b>", "url": "javascript:alert(1)"}
                message["custom"]["explanation"] |= hostile
                message["custom"]["concept"]["article_url"] = " javascript:alert(1)//https://"
                message["custom"] |= {"terms": [], "note": "See https://example.org/a. Or javascript:go()"}

    visitor = visit().open_chat()
    visitor.rewrite("message", plant)
    visitor.say(markup).say("what is xerostomia?")
    expect(visitor.log.locator(".own p").first).to_have_text(markup)
    expect(visitor.reply.locator(".meaning")).to_have_text(markup)
    expect(visitor.reply).to_contain_text("Source: <b>Evil</b>")
    expect(visitor.log.locator("img")).to_have_count(0)
    links = visitor.log.locator("a").evaluate_all("all => all.map(link => link.href)")
    assert set(links) == {"https://example.org/a"}


def test_mixed_direction_text_runs_right_to_left_with_the_latin_run_isolated(visit):
    visitor = visit().open_chat()
    for text in ("מה זה HbA1c (7.2%)?", "HbA1c (7.2%) זה הרבה?"):
        bubble = visitor.say(text).log.locator(".own p").last
        expect(bubble).to_have_text(text)
        expect(bubble).to_have_css("direction", "rtl")
        expect(bubble.locator("bdi[dir=ltr]")).to_have_text(["HbA1c (7.2%)"])


def test_my_words_print_alone_and_download_as_csv(visit):
    visitor = visit(before="window.print = () => (window.prints = 1)").open_chat()
    visitor.say("I have a dry mouth").press("My words").press("Print")
    assert visitor.page.evaluate("prints") == 1
    assert "xerostomia" in visitor.printed()
    with visitor.page.expect_download() as download:
        visitor.press("Download")
    assert download.value.suggested_filename == "layterm-words.csv"
    rows = csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [row[0] for row in rows if not row[0].startswith("#")] == ["xerostomia"]
    visitor.page.emulate_media(media="print")
    expect(visitor.page.get_by_role("heading", name="Riverside Clinic")).to_be_visible()


def test_only_a_voice_on_the_device_reads_aloud(visit):
    remote = {"name": "remote", "lang": "en-US", "localService": False}
    visitor = visit(before=VOICES % json.dumps([remote])).open_chat().say("what is xerostomia?")
    expect(visitor.page.get_by_role("button", name="Say it")).to_have_count(0)
    expect(visitor.page.get_by_role("button", name="Read aloud")).to_have_count(0)
    visitor.page.evaluate(
        """() => {
            voices.push({ name: "local", lang: "en_GB", localService: true });
            speechSynthesis.dispatchEvent(new Event("voiceschanged"));
        }"""
    )
    assert visitor.press("Say it").page.evaluate("spoken.splice(0)") == [["xerostomia", "local"]]
    texts, names = zip(*visitor.press("Read aloud").page.evaluate("spoken"), strict=True)
    assert set(names) == {"local"}
    assert visitor.reply.locator(".meaning").inner_text() in texts


def test_forget_me_also_clears_what_the_browser_keeps(visit):
    visitor = visit().open_chat().say("I have a dry mouth").say("forget me").press("Yes, erase it all")
    expect(visitor.log).to_contain_text("I have erased everything")
    expect(visitor.log).not_to_contain_text("mouth")
    assert "mouth" not in visitor.page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_a_double_tap_gives_one_answer(visit):
    visitor = visit().open_chat().press("Pick a topic").press("Heart")
    visitor.reply.locator(".option").first.click()
    visitor.wait().reply.locator(".option").first.dispatch_event("click", {"detail": 2})
    expect(visitor.wait().reply).to_contain_text("Question 2 of")
