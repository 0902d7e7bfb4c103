async function post(route, body) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${localStorage.layterm}` };
  return fetch(`widget/${route}`, { method: "POST", headers, body: JSON.stringify(body) });
}

function show(tag, text) {
  return document.getElementById("log").appendChild(Object.assign(document.createElement(tag), { innerText: text }));
}

async function send(text) {
  let response = await post("message", { text });
  if (response.status === 401) {
    localStorage.layterm = (await (await post("session", {})).json()).session;
    response = await post("message", { text });
  }
  for (const message of (await response.json()).messages) {
    show("p", message.text);
    for (const { title, payload } of message.buttons) show("button", title).onclick = () => send(payload);
  }
}

document.forms[0].onsubmit = (event) => {
  event.preventDefault();
  send(show("blockquote", event.target.elements.text.value).innerText);
  event.target.reset();
};
