"""What the page says when Python can't start. The build hands these to the first paint."""

from sreath.ui.catalogue import Catalogue


def failure_texts(_: Catalogue) -> dict[str, str]:
    return {
        "script": _("The game needs JavaScript, which is turned off in this browser."),
        "wasm": _("The game needs WebAssembly, which is turned off in this browser."),
        "old": _(
            "This browser is too old for the game. It needs one of these, or newer: {browsers}.",
            browsers="Chrome 112, Firefox 112, Safari 16.4",
        ),
        "download": _("Part of the game could not be downloaded. Check your connection."),
        "crash": _("The game could not start."),
        "retry": _("Try again"),
    }
