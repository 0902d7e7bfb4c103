"""What a patient does in the widget."""

from axe_playwright_python.sync_playwright import Axe

DESKTOP = {"width": 1100, "height": 800}
PHONE = {"width": 360, "height": 700}
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


class Visitor:
    def __init__(self, page):
        self.page = page
        self.box = page.locator("textarea")
        self.log = page.get_by_role("log")
        self.reply = page.locator(".reply").last
        self.requests = []
        page.on("request", lambda request: self.requests.append(request))

    def open_chat(self):
        self.page.locator(".launcher").click()
        return self.wait()

    def wait(self):
        self.page.locator(".waiting").wait_for(state="detached")
        return self

    def say(self, text):
        self.box.fill(text)
        self.box.press("Enter")
        return self.wait()

    def press(self, name):
        self.page.get_by_role("button", name=name).last.click()
        return self.wait()

    def start_quiz(self):
        return self.say("I have a dry mouth").press("Quiz me")

    def upload(self, text, name="letter.txt"):
        file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        self.page.locator("input[type=file]").set_input_files(file)
        return self.wait()

    def focused(self):
        """The text of whatever has the focus, in the page or the widget; None if it was lost."""
        return self.page.evaluate(
            """() => {
                const outer = document.activeElement;
                const inner = outer.shadowRoot?.activeElement ?? outer;
                return inner === document.body ? null : inner.textContent;
            }"""
        )

    def tab_to(self, text, key="Tab"):
        for _ in range(30):
            self.page.keyboard.press(key)
            if (self.focused() or "").endswith(text):
                return
        raise AssertionError(f"Tab never reached {text!r}")

    def rewrite(self, route, change):
        """Lets `change` edit the real server's answers on their way to the page."""

        def relay(intercepted):
            response = intercepted.fetch()
            body = response.json()
            change(body)
            intercepted.fulfill(response=response, json=body)

        self.page.route(f"**/widget/{route}*", relay)

    def printed(self):
        """The text on paper, after a button has called `print`."""
        self.page.emulate_media(media="print")
        assert not self.page.get_by_role("heading", name="Riverside Clinic").is_visible()
        assert self.page.locator("dialog:visible, button:visible").count() == 0
        text = self.page.locator(".paper").inner_text()
        self.page.emulate_media(media="screen")
        return text

    def violations(self):
        """Of WCAG 2.2 AA, as axe-core finds them."""
        results = Axe().run(self.page, options={"runOnly": WCAG_22_AA, "resultTypes": ["violations"]})
        return [
            (violation["id"], node["html"], node["failureSummary"])
            for violation in results.response["violations"]
            for node in violation["nodes"]
        ]

    def overflows(self):
        """Whether anything must be scrolled sideways."""
        return self.page.locator("html, .chat, .log, .sheet-body, .tip").evaluate_all(
            "all => all.some(each => each.scrollWidth > each.clientWidth)"
        )
