"""A game's buttons, and the keys that press them."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence, Set
from typing import Any, NamedTuple

from arcade.core.events import LONE_MODIFIERS
from arcade.kit.setting import Values

Keys = Mapping[str, tuple[str, ...]]  # for each action, its keys

# Takes the game and the settings. Returns how long a held key waits before its first repeat, and
# how long between later repeats, in milliseconds.
Repeat = Callable[[Any, Values], tuple[int, int]]

# The front end's own actions. They never reach the rules or the log.
COMMANDS = {"pause": ("p", "esc"), "restart": ("r",), "help": ("?",), "quit": ("q",)}
COMMAND_HELP = {
    "pause": "pause or resume",
    "restart": "start again",
    "help": "show the help",
    "quit": "quit",
}

# These prefixes of logged actions tell the rules when a button goes down and comes up.
PRESS, RELEASE = "press ", "release "


class GameButton(NamedTuple):
    """One action that a player can bind keys to, and how it repeats."""

    keys: tuple[str, ...]
    help: str
    bar: str = ""  # its word in the key bar; buttons with the same word are grouped
    once: bool = False  # holding the key must not repeat it
    repeat: Repeat | None = None  # used only if the terminal reports key releases
    opposite: str = ""  # while both are held, only the later of the two repeats
    sends: str = ""  # for a shared keyboard: the action to log, with its seat number
    # Makes the button a shortcut. It takes the game, and returns the actions to log in place of the
    # shortcut itself.
    stands_for: Callable[[Any], Iterable[str]] | None = None
    # Keys to fall back on if the player has bound this button's default keys to something else.
    # That happens when a button is newer than the player's settings.
    spare_keys: tuple[str, ...] = ()
    # Takes the game, and says whether a press would move anything. An instant repeat stops when
    # this returns False.
    can_move: Callable[[Any], bool] = lambda game: False
    # Takes the game, and returns when the game last did this button's action by itself. A press
    # just after that time came too late, and is ignored.
    last_automatic_ms: Callable[[Any], int | None] = lambda game: None
    # Guards a costly action against an accidental press. It takes the game, and returns a warning
    # and a question for the player to confirm, or None.
    question: Callable[[Any], tuple[str, str] | None] = lambda game: None


class KeyNotes:
    """Extra logged actions that tell the rules about the player's keys. The base class has none."""

    actions: tuple[str, ...] = ()

    def before_a_press(self, game: Any, without_a_key: Set[str]) -> list[str]:
        """Return the actions to log before a press, given the buttons that have no usable key."""
        return []

    def for_a_repeat(self, action: str, interval_ms: int) -> str:
        """What to log when a held key repeats."""
        return action

    def button_of(self, logged: str) -> str:
        """The inverse of `for_a_repeat`."""
        return logged


class Keymap(NamedTuple):
    name: str  # the name of its table in the settings file
    buttons: Mapping[str, GameButton]
    commands: Keys = COMMANDS
    # Commands by key: an original game's keys, which cannot be rebound.
    fixed: Mapping[str, str] = {}
    any_key_resumes: bool = False
    key_presets: Mapping[str, Keys] = {}  # by name; each holds only its changes to the defaults
    pointed: Sequence[str] = ()  # every action that the view's `point` can return for a click
    mouse_help: Mapping[str, str] = {}  # rows for the help, such as {"Right click": "flag a cell"}
    notes: KeyNotes = KeyNotes()
    # Buttons that the rules repeat themselves, so each press and release is logged. The game must
    # keep the buttons that are down in `buttons_down`. If the terminal reports no releases, these
    # buttons are logged as plain taps.
    holdable: tuple[str, ...] = ()
    title: str = ""  # for the settings screen, if the name is not clear enough
    command_words: Mapping[str, str] = {}  # words for the key bar, in place of commands' names

    @property
    def actions(self) -> tuple[str, ...]:
        """Every action that a player can put in a log."""
        buttons = self.without(*self.shortcuts).buttons
        return (*buttons, *self.pointed, *self.notes.actions, *self.presses_and_releases)

    @property
    def presses_and_releases(self) -> list[str]:
        return [word + action for action in self.holdable for word in (PRESS, RELEASE)]

    @property
    def shortcuts(self) -> list[str]:
        return [action for action, button in self.buttons.items() if button.stands_for]

    def defaults(self) -> dict[str, tuple[str, ...]]:
        return {action: button.keys for action, button in self.buttons.items()} | {**self.commands}

    def without(self, *actions: str) -> "Keymap":
        """A copy with fewer buttons, which shares the player's settings with this one."""
        kept = {action: button for action, button in self.buttons.items() if action not in actions}
        return self._replace(buttons=kept)

    def yielding(self, chosen: Container[str]) -> list[str]:
        """The actions whose default keys give way to the keys that a player has `chosen`."""
        buttons = self.buttons.items()
        return [action for action, button in buttons if button.spare_keys and action not in chosen]

    def keys_with(self, chosen: Keys) -> Keys:
        """The default keys, with the player's `chosen` keys applied.

        Unknown actions are ignored.
        """
        keys = {action: chosen.get(action, usual) for action, usual in self.defaults().items()}
        for action in self.yielding(chosen):
            taken = {key for other, bound in keys.items() if other != action for key in bound}
            wanted = (*keys[action], *self.buttons[action].spare_keys)
            keys[action] = tuple(key for key in wanted if key not in taken)[:1]
        return keys


def steering(letters: str, actions: str = "left down up right") -> Keys:
    """Bindings for a preset: each action gets its letter, and keeps its default arrow."""
    arrows = ("left", "down", "up", "right")
    keys = zip(letters, arrows, strict=True)
    return dict(zip(actions.split(), keys, strict=True))


class Bindings:
    """A keymap with the player's changes."""

    def __init__(self, keymap: Keymap, keys: Keys) -> None:
        self.keymap = keymap
        self.actions = {key: action for action, names in keys.items() for key in names}
        self.actions |= keymap.fixed
        self.game_keys = frozenset(
            key for key, action in self.actions.items() if action in keymap.buttons
        )

    def keys(self, action: str) -> list[str]:
        keys = [key for key, bound in self.actions.items() if bound == action]
        return sorted(keys, key=lambda key: key not in self.keymap.fixed)


def owner_of(keys: Keys, key: str) -> str | None:
    return next((action for action, bound in keys.items() if key in bound), None)


def bind(keymap: Keymap, keys: Keys, action: str, key: str, keep_others: bool) -> Keys:
    """Bind a key to an action, and return the bindings that change.

    If another action had the key, that action gets the replaced key in exchange.
    """
    kept = keys[action] if keep_others else ()
    changed = {action: tuple(dict.fromkeys((*kept, key)))}
    owner = owner_of(keys, key)
    if owner and owner != action:
        spare = [old for old in keys[action] if old not in kept]
        if owner in keymap.commands:
            spare = [old for old in spare if old not in LONE_MODIFIERS]
        theirs = list(keys[owner])
        place = theirs.index(key)
        theirs[place : place + 1] = spare[:1]
        changed[owner] = tuple(theirs)
    return changed


def key_presets(keymap: Keymap) -> dict[str, Keys]:
    """The complete bindings of each preset, by name. The defaults come first."""
    changes = {"Default": {}, **keymap.key_presets}
    return {name: keymap.keys_with(keys) for name, keys in changes.items()}
