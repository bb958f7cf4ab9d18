// Talk to the studio. A reply with an error is thrown as a Mistake.

export class Mistake extends Error {
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

export async function call(method, path, body) {
  const json = body && !(body instanceof Blob);
  let reply;
  try {
    const response = await fetch(path, {
      method,
      body: json ? JSON.stringify(body) : body,
      headers: { "Content-Type": json ? "application/json" : "application/octet-stream" },
      keepalive: method === "DELETE",
    });
    reply = await response.json();
  } catch {
    throw new Mistake("The studio does not answer. Start it again with: cardgen studio");
  }
  if (reply.error) throw new Mistake(reply.error, reply.field);
  return reply;
}

export async function upload(file) {
  const limit = Number(document.body.dataset.maxBytes);
  if (file.size > limit) {
    throw new Mistake(`${file.name} is over ${limit / 1e6} MB. Use a smaller file.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Mistake(`${file.name} cannot be read. If it is a folder, add the files inside it.`);
  });
  const path = `/uploads?${new URLSearchParams({ name: file.name })}`;
  return (await call("POST", path, new Blob([bytes]))).token;
}
