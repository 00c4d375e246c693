// The address on a printed page. With no base URL, the build knows only the file's name.

export function fillPrintedAddress(): void {
  const address = document.querySelector(".page-address[data-guess]");
  if (address && location.host) address.textContent = location.origin + location.pathname;
}
