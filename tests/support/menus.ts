const MENUS = {
  Menu: [
    ...["New board", "Open", "Save", "My boards", "Pattern", "Library", "Text", "Pan", "Follow"],
    ...["Label", "Census", "Graph", "Mark what changes next", "Projector", "Settings", "Help"],
  ],
  More: [
    ...["Move", "Turn anticlockwise", "Flip left to right", "Flip top to bottom", "Invert"],
    ...["Step these cells", "Step these cells back", "Fill at random", "Keep only this"],
    ...["Select all", "Deselect"],
  ],
};

/** The button that opens the menu in which another may be, if the screen has no room for that. */
export function menuOf(name: string) {
  return Object.entries(MENUS).find(([, names]) => names.includes(name))?.[0];
}
