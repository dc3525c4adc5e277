package app.reversi.ui

import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.Icon
import androidx.compose.material3.IconButton
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.DialogProperties
import app.reversi.core.ControlIcon
import app.reversi.core.DialogView
import app.reversi.core.NoticeView
import app.reversi.ui.theme.Icons

@Composable
fun QuestionDialog(dialog: DialogView) {
    AlertDialog(
        onDismissRequest = dialog.dismiss.sender(),
        confirmButton = { dialog.confirm?.let { TextControl(it) } },
        modifier = Modifier.padding(24.dp).widthIn(max = 440.dp),
        dismissButton = { TextControl(dialog.dismiss) },
        title = { Text(dialog.title, style = MaterialTheme.typography.titleLarge) },
        text = { Text(dialog.body, Modifier.verticalScroll(rememberScrollState())) },
        properties = DialogProperties(usePlatformDefaultWidth = false),
    )
}

@Composable
fun Notice(notice: NoticeView) {
    Surface(
        Modifier.padding(horizontal = 12.dp, vertical = 4.dp).widthIn(max = 600.dp),
        shape = MaterialTheme.shapes.medium,
        color = with(MaterialTheme.colorScheme) { if (notice.isWarning) errorContainer else inverseSurface },
        shadowElevation = 4.dp,
    ) {
        Row(Modifier.padding(start = 16.dp), verticalAlignment = Alignment.CenterVertically) {
            if (notice.isWarning) Icon(Icons.Warning, null, Modifier.padding(end = 12.dp))
            Text(
                notice.text,
                Modifier.weight(1f).padding(vertical = 12.dp),
                style = MaterialTheme.typography.bodyMedium,
            )
            IconButton(notice.dismiss.sender()) { Icon(Icons.of(ControlIcon.CANCEL), notice.dismiss.label) }
        }
    }
}
