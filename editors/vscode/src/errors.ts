export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Notifications turn `[words](command:…)` into a link, and messages quote the user's names. */
export function withoutLinks(message: string): string {
  return message.replaceAll("](", "]\u200b(");
}
