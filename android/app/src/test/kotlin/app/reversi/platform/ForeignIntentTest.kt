package app.reversi.platform

import android.content.ClipData
import android.content.Intent
import android.os.Parcel
import android.os.Parcelable
import androidx.compose.ui.test.assertIsDisplayed
import androidx.core.net.toUri
import app.reversi.support.AppTest
import app.reversi.support.discCounts
import app.reversi.support.top
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import java.io.Serializable

private const val GAME = "f5 d6 c3"

private class SendersParcelable : Parcelable {
    override fun describeContents() = 0

    override fun writeToParcel(parcel: Parcel, flags: Int) = Unit
}

private class SendersSerializable : Serializable

/** Intents that hold what this app does not expect. Android 11 unpacks every extra as soon as one is read. */
class ForeignIntentTest : AppTest() {
    @Test
    fun `shared text opens beside a class that only the sender has`() {
        launch("press Two players")
        for (own in listOf(ownParcelable(), ownSerializable())) {
            controller.newIntent(delivered(textShare().putExtras(own)))
            settle()
            assertEquals("Review", scene.top.title)
            play("back")
        }
    }

    @Test
    fun `a shared file opens beside such a class`() {
        val file = "content://documents.test/game".toUri()
        shadowOf(app.contentResolver).registerInputStream(file, GAME.byteInputStream())
        val share = share().putExtra(Intent.EXTRA_STREAM, file).putExtras(ownParcelable())
        share.clipData = ClipData.newRawUri(null, file)
        launch("press Two players", intent = delivered(share))
        awaitImport()
        assertEquals("Review", scene.top.title)
    }

    @Test
    fun `a share that holds nothing else is explained`() {
        launch("press Two players", "tap d3", intent = delivered(share().putExtras(ownParcelable())))
        text("Nothing was imported").assertIsDisplayed()
        assertEquals(listOf(4, 1), scene.discCounts)
    }

    @Test
    fun `extras of the wrong type are explained`() {
        launch("press Two players")
        val wrongShares = listOf(
            share().putExtra(Intent.EXTRA_TEXT, 7),
            share().putExtra(Intent.EXTRA_STREAM, "not a Uri"),
            share().putExtra(Intent.EXTRA_STREAM, Intent()),
            share().putExtra(Intent.EXTRA_STREAM, SendersParcelable()),
        )
        for (wrong in wrongShares) {
            controller.newIntent(delivered(wrong))
            settle()
            text("Nothing was imported").assertIsDisplayed()
            press("OK")
        }
    }

    /** Android itself reads the extras of an activity that is finishing. */
    @Test
    fun `a launch with such a class can be left`() {
        launch("press Two players", intent = delivered(Intent(Intent.ACTION_MAIN).putExtras(ownParcelable())))
        activity.finish()
        controller.pause().stop()
        assertTrue(activity.isFinishing)
    }

    private fun share() = Intent(Intent.ACTION_SEND).setType("text/plain")

    /** Android copies a share's content to its clip as it leaves the sender. */
    private fun textShare() = share().putExtra(Intent.EXTRA_TEXT, GAME).apply {
        clipData = ClipData.newPlainText(null, GAME)
    }

    private fun ownParcelable() = Intent().putExtra("own", SendersParcelable())

    private fun ownSerializable() = Intent().putExtra("own", SendersSerializable())

    /** The intent as another process gets it: still packed, and without the sender's classes. */
    private fun delivered(intent: Intent): Intent {
        val parcel = Parcel.obtain()
        intent.writeToParcel(parcel, 0)
        parcel.setDataPosition(0)
        val withoutSender = object : ClassLoader(Intent::class.java.classLoader) {
            override fun loadClass(name: String, resolve: Boolean): Class<*> =
                if (".Senders" in name) throw ClassNotFoundException(name) else super.loadClass(name, resolve)
        }
        return Intent.CREATOR.createFromParcel(parcel).apply { setExtrasClassLoader(withoutSender) }
    }
}
