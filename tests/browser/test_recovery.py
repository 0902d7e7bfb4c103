from playwright.sync_api import expect


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_a_reload_keeps_the_question_and_the_draft_and_does_not_greet_again(visit):
    visitor = visit().open_chat().start_quiz()
    question = visitor.reply.inner_text()
    visitor.box.fill("half a thou")
    visitor.requests.clear()
    visitor.page.reload()
    expect(visitor.reply).to_have_text(question, use_inner_text=True)
    expect(visitor.box).to_have_value("half a thou")
    expect(visitor.log.get_by_text("Hello")).to_have_count(1)
    assert [request.url for request in visitor.requests if request.method == "POST"] == []
    expect(visitor.press("Xerostomia").reply).to_contain_text("That's right!")


def test_an_answer_whose_reply_was_lost_is_graded_once_even_across_a_reload(visit):
    visitor = visit().open_chat().start_quiz()
    visitor.page.route("**/widget/message", lose_the_answer, times=1)
    visitor.press("Xerostomia").page.reload()
    expect(visitor.press("Try again").reply).to_contain_text("You got 1 of 1")


def test_a_server_that_is_down_shows_an_error_with_the_emergency_pointer_and_a_retry(visit):
    visitor = visit().open_chat()
    visitor.page.route("**/widget/message", lambda route: route.abort("connectionrefused"), times=1)
    alert = visitor.say("what is xerostomia?").reply.get_by_role("alert")
    expect(alert).to_contain_text("I couldn't connect")
    expect(alert).to_contain_text("In an emergency, call")
    expect(visitor.press("Try again").reply.get_by_role("heading")).to_have_text("xerostomia")
    expect(visitor.log.locator(".own")).to_have_count(1)


def test_the_servers_notice_of_an_outage_also_offers_a_retry(visit):
    visitor = visit().open_chat()
    visitor.rewrite("message", lambda body: body["messages"][-1]["custom"].update(topic="unavailable"))
    visitor.say("what is xerostomia?").page.unroute_all()
    expect(visitor.press("Try again").reply.get_by_role("button", name="Try again")).to_have_count(0)


def test_a_message_goes_by_itself_when_the_connection_returns(visit):
    visitor = visit().open_chat()
    visitor.page.context.set_offline(True)
    expect(visitor.say("what is xerostomia?").reply).to_contain_text("I couldn't connect")
    visitor.page.context.set_offline(False)
    expect(visitor.reply.get_by_role("heading")).to_have_text("xerostomia")


def test_a_session_that_the_server_rejects_is_replaced(visit, server):
    planted = f"""localStorage["layterm session {server.url}/"] = '"old.session"'"""
    visitor = visit(before=planted).open_chat()
    expect(visitor.reply).to_contain_text("Hello")
    routes = [request.url.rpartition("/")[2] for request in visitor.requests if request.method == "POST"]
    assert routes == ["message", "session", "message"]


def test_it_works_where_storage_is_blocked(visit):
    blocked = """for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new DOMException("blocked"); } })"""
    visitor = visit(before=blocked).open_chat().start_quiz().press("Xerostomia")
    expect(visitor.reply).to_contain_text("That's right!")
