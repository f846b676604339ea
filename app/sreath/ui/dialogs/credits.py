"""Where the words and the translation come from, and how to correct them."""

from sreath.ui.markup import Child, el
from sreath.ui.session import Session, action
from sreath.ui.state import State
from sreath.ui.views.widgets import outside_link, report_address


@action
def show_credits(session: Session, _value: str) -> None:
    _ = session.state.text
    # Translators: who made the game and its word lists.
    session.show("credits", _("Credits"), _credits)


def _credits(state: State) -> Child:
    _, edition, source = state.text, state.table.edition, state.site.source
    catalogue = f"app/locales/{_.code}.po"
    correction = f"{source}/blob/main/{catalogue}" if source else report_address(state, catalogue)
    return [
        el("p", _("Lewis Carroll invented this puzzle in 1877. There is a new one every day.")),
        el("h3", _("The words come from")),
        el("ul", [el("li", name) for name in edition.sources], lang="en", dir="ltr"),
        el("p", outside_link("", "credits.html", _("All sources and licences"))),
        el(
            "p",
            _(
                "A language model sorted the words and translated the menus. "
                "No native speaker has checked them yet."
            ),
        ),
        el("p", outside_link("#correct", correction, _("Correct a translation"))),
    ]
