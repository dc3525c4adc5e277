package app.reversi.support

import app.reversi.core.AppView
import app.reversi.core.BoardScreenView
import app.reversi.core.ControlView
import app.reversi.core.PageRow
import app.reversi.core.ScreenContent
import app.reversi.core.UserAction

/** Something that a player can press. */
class Pressable(val label: String, val action: UserAction)

val AppView.top get() = screens.last()

val AppView.boardScreenOrNull get() = (top.content as? ScreenContent.Board)?.screen

val AppView.boardScreen: BoardScreenView get() = checkNotNull(boardScreenOrNull) { "'${top.title}' has no board" }

val AppView.rows: List<PageRow>
    get() = when (val content = top.content) {
        is ScreenContent.Board -> content.screen.rows
        is ScreenContent.Page -> content.rows
    }

val AppView.links get() = rows.filterIsInstance<PageRow.Link>().map { it.link }

val AppView.dots get() = boardScreenOrNull?.board?.squares.orEmpty().filter { it.legal != null }

val AppView.discCounts get() = boardScreen.chips.map { it.count }

val AppView.discs get() = boardScreen.board.squares.map { it.disc }

/** What is enabled in the dialog if there is one, and else on the top screen. */
val AppView.pressables: List<Pressable>
    get() = dialog?.let { enabled(listOfNotNull(it.confirm, it.dismiss)) }
        ?: (enabled(top.toolbar + boardScreenOrNull?.controls.orEmpty()) + rows.flatMap(::pressablesOf))

/** Visible text, as tests/README.md defines it. */
val AppView.visibleText: List<String>
    get() = listOfNotNull(dialog?.title, dialog?.body, notice?.text) +
        boardScreenOrNull?.run { listOfNotNull(status, detail, banner?.title, banner?.body) }.orEmpty() +
        rows.flatMap(::textOf)

private fun enabled(controls: List<ControlView>) = controls.filter {
    it.isEnabled
}.map { Pressable(it.label, it.action) }

private fun pressablesOf(row: PageRow) = when (row) {
    is PageRow.Switch -> listOf(Pressable(row.label, row.action))
    is PageRow.Choice -> row.options.map { Pressable(it.label, it.action) }
    is PageRow.Link -> listOf(Pressable(row.link.label, row.link.action))
    is PageRow.Meter -> enabled(listOfNotNull(row.control))
    is PageRow.Buttons -> enabled(row.controls)
    is PageRow.Heading, is PageRow.Paragraph, is PageRow.Record, is PageRow.Diagram, is PageRow.Graph -> emptyList()
}

private fun textOf(row: PageRow) = when (row) {
    is PageRow.Heading -> listOf(row.text)
    is PageRow.Paragraph -> listOf(row.text)
    is PageRow.Link -> listOfNotNull(row.link.label, row.link.detail, row.link.value)
    is PageRow.Record -> listOf(row.spoken)
    is PageRow.Meter -> listOf(row.label)
    is PageRow.Diagram -> listOf(row.caption)
    is PageRow.Switch, is PageRow.Choice, is PageRow.Graph, is PageRow.Buttons -> emptyList()
}
