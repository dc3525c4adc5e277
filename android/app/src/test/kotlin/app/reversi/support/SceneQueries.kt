package app.reversi.support

import app.reversi.core.AppScene
import app.reversi.core.SceneBoardScreen
import app.reversi.core.SceneContent
import app.reversi.core.SceneControl
import app.reversi.core.SceneRow
import app.reversi.core.UserAction

/** Something that a player can press. */
class Pressable(val label: String, val action: UserAction)

val AppScene.top get() = screens.last()

val AppScene.boardScreenOrNull get() = (top.content as? SceneContent.Board)?.screen

val AppScene.boardScreen: SceneBoardScreen get() = checkNotNull(boardScreenOrNull) { "'${top.title}' has no board" }

val AppScene.rows: List<SceneRow>
    get() = when (val content = top.content) {
        is SceneContent.Board -> content.screen.rows
        is SceneContent.Page -> content.page.rows
    }

val AppScene.links get() = rows.filterIsInstance<SceneRow.Link>().map { it.link }

val AppScene.dots get() = boardScreenOrNull?.board?.squares.orEmpty().filter { it.legal != null }

val AppScene.discCounts get() = boardScreen.chips.map { it.count }

val AppScene.discs get() = boardScreen.board.squares.map { it.disc }

/** What is enabled in the dialog if there is one, and else on the top screen. */
val AppScene.pressables: List<Pressable>
    get() = dialog?.let { enabled(listOfNotNull(it.confirm, it.dismiss)) }
        ?: (enabled(top.toolbar) + boardScreenOrNull?.let(::pressablesOf).orEmpty() + rows.flatMap(::pressablesOf))

/** Visible text, as tests/README.md defines it. */
val AppScene.visibleText: List<String>
    get() = listOfNotNull(dialog?.title, dialog?.body, notice?.text) +
        boardScreenOrNull?.run { listOfNotNull(status, detail, banner?.title, banner?.body) }.orEmpty() +
        boardScreenOrNull?.timeline?.moves.orEmpty().flatMap { listOfNotNull(it.spoken, it.verdict) } +
        rows.flatMap(::textOf)

private fun enabled(controls: List<SceneControl>) = controls.filter {
    it.isEnabled
}.map { Pressable(it.label, it.action) }

private fun pressablesOf(screen: SceneBoardScreen) = with(screen) {
    val stepper = banner?.stepper
    enabled(controls + listOfNotNull(stepper?.back, stepper?.forward, banner?.link, timeline?.first, timeline?.last)) +
        stepper?.options.orEmpty().map { Pressable(it.label, it.action) } +
        timeline?.moves.orEmpty().map { Pressable(it.spoken, it.action) }
}

private fun pressablesOf(row: SceneRow) = when (row) {
    is SceneRow.Switch -> listOf(Pressable(row.label, row.action))
    is SceneRow.Choice -> row.options.map { Pressable(it.label, it.action) }
    is SceneRow.Link -> listOf(Pressable(row.link.label, row.link.action))
    is SceneRow.Meter -> enabled(listOfNotNull(row.control))
    is SceneRow.Buttons -> enabled(row.controls)
    is SceneRow.Heading, is SceneRow.Paragraph, is SceneRow.Record, is SceneRow.Diagram -> emptyList()
}

private fun textOf(row: SceneRow) = when (row) {
    is SceneRow.Heading -> listOf(row.text)
    is SceneRow.Paragraph -> listOf(row.text)
    is SceneRow.Link -> listOfNotNull(row.link.label, row.link.detail, row.link.value)
    is SceneRow.Record -> listOf(row.spoken)
    is SceneRow.Meter -> listOf(row.label)
    is SceneRow.Diagram -> listOf(row.caption)
    is SceneRow.Switch, is SceneRow.Choice, is SceneRow.Buttons -> emptyList()
}
