/** Copies a field's text. The clipboard API is missing on plain HTTP, where this older way still works. */
export function copyField(field: HTMLInputElement): boolean {
  field.select();
  field.setSelectionRange(0, field.value.length);
  return document.execCommand('copy');
}
