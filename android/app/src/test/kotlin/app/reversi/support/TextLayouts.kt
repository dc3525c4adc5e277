package app.reversi.support

import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.SemanticsNodeInteractionsProvider
import androidx.compose.ui.text.TextLayoutResult

/** How each text on show has been laid out. */
fun SemanticsNodeInteractionsProvider.textLayouts(): List<TextLayoutResult> =
    onAllNodes(SemanticsMatcher.keyIsDefined(SemanticsActions.GetTextLayoutResult), useUnmergedTree = true)
        .fetchSemanticsNodes()
        .flatMap { node -> buildList { node.config[SemanticsActions.GetTextLayoutResult].action?.invoke(this) } }
