package app.reversi.ui.board

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.layout.wrapContentHeight
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.LocalWindowInfo
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.dp
import app.reversi.core.SceneBoardScreen
import app.reversi.ui.pageKeysScroll

/** A game, a review, a puzzle or a lesson. */
@Composable
fun BoardScreen(screen: SceneBoardScreen, topBar: @Composable () -> Unit, notice: @Composable () -> Unit) {
    val panelList = rememberLazyListState()
    // In a short window, all that surrounds the board and the panel gives up height to them.
    val isShort = LocalWindowInfo.current.containerDpSize.height < 700.dp
    val gap = if (isShort) 4.dp else 8.dp
    BoardScreenLayout(
        gap,
        Modifier.safeDrawingPadding().pageKeysScroll(panelList),
        header = {
            LimitFontScale(isShort) {
                Column {
                    topBar()
                    ScoreChips(screen.chips, if (isShort) 36.dp else 48.dp, Modifier.padding(horizontal = 8.dp))
                }
            }
        },
        board = { Board(screen.board) },
        status = { LimitFontScale(isShort) { Status(screen, Modifier.padding(bottom = gap)) } },
        panel = {
            Box(contentAlignment = Alignment.BottomCenter) {
                Panel(screen.banner, screen.rows, panelList)
                Box(Modifier.wrapContentHeight(Alignment.Bottom, unbounded = true)) { notice() }
            }
        },
        controls = {
            LimitFontScale(isShort) {
                ControlBar(screen.controls, gap, Modifier.padding(start = 8.dp, top = 2.dp, end = 8.dp, bottom = gap))
            }
        },
    )
}

@Composable
private fun LimitFontScale(isLimited: Boolean, content: @Composable () -> Unit) {
    val usual = LocalDensity.current
    val density = if (isLimited && usual.fontScale > 1.3f) Density(usual.density, 1.3f) else usual
    CompositionLocalProvider(LocalDensity provides density, content)
}
