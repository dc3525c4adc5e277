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

private val ShortWindow = 700.dp
private val LargeWindow = 1000.dp

/** The height, at the usual text size, from which a timeline leaves the status a place of its own. */
private val RoomForStatusAndTimeline = 780.dp

/** A game, a review, a puzzle or a lesson. */
@Composable
fun BoardScreen(screen: SceneBoardScreen, topBar: @Composable () -> Unit, notice: @Composable () -> Unit) {
    val panelList = rememberLazyListState()
    val timeline = screen.timeline
    val window = LocalWindowInfo.current.containerDpSize
    val isShort = window.height < ShortWindow
    // In a short window or beside a timeline, all that surrounds the board and the panel gives up height to them.
    val isTight = isShort || timeline != null
    val isStatusInPanel = timeline != null && window.height < RoomForStatusAndTimeline * LocalDensity.current.fontScale
    val gap = if (isTight) 4.dp else 8.dp
    val status = @Composable { LimitFontScale(isTight) { Status(screen, Modifier.padding(bottom = gap)) } }
    BoardScreenLayout(
        gap,
        hasTimeline = timeline != null,
        Modifier.safeDrawingPadding().pageKeysScroll(panelList),
        header = {
            LimitFontScale(isTight) {
                Column {
                    topBar()
                    ScoreChips(screen.chips, if (isTight) 36.dp else 48.dp, Modifier.padding(horizontal = 8.dp))
                }
            }
        },
        board = { Board(screen.board) },
        status = { Box { if (!isStatusInPanel) status() } },
        panel = {
            Box(contentAlignment = Alignment.BottomCenter) {
                Panel(screen.banner, screen.rows, panelList) {
                    if (isStatusInPanel) status()
                    if (isShort && timeline != null) LimitFontScale(true) { LoneStrip(timeline) }
                }
                Box(Modifier.wrapContentHeight(Alignment.Bottom, unbounded = true)) { notice() }
            }
        },
        controls = {
            LimitFontScale(isTight) {
                Column(Modifier.padding(start = 8.dp, top = 2.dp, end = 8.dp, bottom = gap)) {
                    val graphHeight = if (maxOf(window.width, window.height) > LargeWindow) 96.dp else 54.dp
                    timeline?.let { Timeline(it, graphHeight, !isShort, Modifier.padding(top = 2.dp, bottom = 6.dp)) }
                    ControlBar(screen.controls, gap)
                }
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
