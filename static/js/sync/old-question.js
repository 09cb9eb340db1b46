// The second release's script fetches its card only when there is a question, from an address that
// an upgraded laptop no longer has. It gets this module, and today's script asks in its place.

export async function drawQuestion(queue) {
  const greeting = await fetch("/tablet", { cache: "no-store" });
  const { copy } = await greeting.json();
  location.replace(`${copy}#${queue.id}`);
}
