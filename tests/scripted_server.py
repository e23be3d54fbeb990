"""A chat server on loopback that plays a script, to cause the faults of real ones."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Response:
    """One reply. A part of the body that is a function is called when its turn comes."""

    parts: list
    status: int = 200
    headers: dict = field(default_factory=lambda: {"Content-Type": "text/event-stream"})


def event(content=None, finish=None, **delta):
    choice = {"index": 0, "delta": {"content": content, **delta}, "finish_reason": finish}
    return f"data: {json.dumps({'choices': [choice]})}\n\n"


def says(text, finish="stop", prompt_tokens=None):
    """A stream that cuts the text in the middle of words, tags and citations."""
    parts = [event(text[at : at + 3]) for at in range(0, len(text), 3)]
    parts += [event(finish=finish)] if finish else []
    if prompt_tokens:
        usage = {"choices": [], "usage": {"prompt_tokens": prompt_tokens}}
        parts.append(f"data: {json.dumps(usage)}\n\n")
    return Response([*parts, "data: [DONE]\n\n"])


def answers(status, body, **headers):
    text = body if isinstance(body, str) else json.dumps(body)
    return Response([text], status, {"Content-Type": "application/json", **headers})


class ScriptedServer:
    """Gives its responses in order, and the last one from then on."""

    def __init__(self, *script, models=("only-model",)):
        self.script = [says(each) if isinstance(each, str) else each for each in script]
        self.models = models
        self.requests, self.headers, self.paths = [], [], []
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.scripted = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._http.shutdown()
        self._http.server_close()

    @property
    def prompts(self):
        return ["\n\n".join(m["content"] for m in each["messages"]) for each in self.requests]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        models = self.server.scripted.models
        listing = {"data": [{"id": name} for name in models or ()]}
        self._send(answers(200 if models else 404, listing))

    def do_POST(self):
        scripted = self.server.scripted
        scripted.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        scripted.headers.append(self.headers)
        scripted.paths.append(self.path)
        self._send(scripted.script[min(len(scripted.requests), len(scripted.script)) - 1])

    def _send(self, response):
        self.send_response(response.status)
        for name, value in response.headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        for part in response.parts:
            if callable(part):
                part()
            else:
                self.wfile.write(part.encode())
                self.wfile.flush()

    def log_message(self, *arguments):
        pass
