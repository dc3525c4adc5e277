package app.reversi.platform

import android.content.ClipData
import android.content.ClipboardManager
import android.content.ContentResolver
import android.content.Context
import android.content.Intent
import android.net.Uri
import androidx.core.content.IntentCompat
import app.reversi.CoreStore
import app.reversi.core.UserAction
import java.io.IOException
import java.io.InputStream

/** Hands the core a game from the clipboard, a file or another app. */
class Importer(private val context: Context, private val store: CoreStore) {
    fun importShared(intent: Intent) {
        if (intent.action != Intent.ACTION_SEND) return
        val (file, text) = try {
            IntentCompat.getParcelableExtra(intent, Intent.EXTRA_STREAM, Uri::class.java) to
                intent.getCharSequenceExtra(Intent.EXTRA_TEXT)
        } catch (_: RuntimeException) {
            // An extra's class may be the sender's own. Android also copies what is shared to the intent's clip.
            return importClip(intent.clipData)
        }
        if (file != null) importFile(file) else importText(text)
    }

    fun importClipboard() = importClip(context.getSystemService(ClipboardManager::class.java).primaryClip)

    fun importFile(file: Uri) = store.sendAfterReading {
        read(file)?.let(UserAction::ImportFile) ?: UserAction.ImportUnreadable
    }

    fun reportUnreadable() = store.send(UserAction.ImportUnreadable)

    private fun importClip(clip: ClipData?) {
        val item = clip?.takeIf { it.itemCount > 0 }?.getItemAt(0)
        val file = item?.uri
        if (file != null && item.text == null) importFile(file) else importText(item?.text)
    }

    private fun importText(text: CharSequence?) {
        // Half an emoji, as left by a cut, is not UTF-8, and the bindings would throw on it.
        val wellFormed = text?.toString().orEmpty().encodeToByteArray().decodeToString()
        store.send(UserAction.ImportText(wellFormed))
    }

    private fun read(file: Uri): ByteArray? {
        // A plain path would be opened with this app's rights, not the sender's.
        if (file.scheme != ContentResolver.SCHEME_CONTENT) return null
        return try {
            context.contentResolver.openInputStream(file)?.use { it.readAtMost(store.scene.value.importByteLimit) }
        } catch (_: IOException) {
            null
        } catch (_: RuntimeException) {
            // Another app's provider can throw nearly anything, most often for a grant that has lapsed.
            null
        }
    }
}

/** `readNBytes` does this from Android 13. */
private fun InputStream.readAtMost(limit: Int): ByteArray {
    val bytes = ByteArray(limit)
    var size = 0
    while (size < limit) {
        val count = read(bytes, size, limit - size)
        if (count < 0) break
        size += count
    }
    return bytes.copyOf(size)
}
