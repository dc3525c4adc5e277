package app.reversi.apk

import com.android.apksig.ApkVerifier
import com.android.apksig.apk.ApkUtils
import com.android.apksig.internal.apk.AndroidBinXmlParser
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import java.nio.ByteBuffer

class ApkTest {
    private val manifest get() = ByteBuffer.wrap(Apk.entries.getValue("AndroidManifest.xml"))

    @Test
    fun `it is signed`() {
        val result = ApkVerifier.Builder(Apk.file).build().verify()
        assertTrue("${result.allErrors}", result.isVerified)
    }

    @Test
    fun `it is at most 6 MB, apart from the ABIs that only some machines build`() {
        val otherAbis = NativeLibrary.all.filter { it.abi != "arm64-v8a" }.sumOf { Apk.entries.getValue(it.path).size }
        val size = Apk.file.length() - otherAbis
        assertTrue("It has $size bytes", size <= 6_000_000)
    }

    @Test
    fun `it is a release build for Android 11 to 16`() {
        assertEquals(30, ApkUtils.getMinSdkVersionFromBinaryAndroidManifest(manifest))
        assertEquals(36, ApkUtils.getTargetSdkVersionFromBinaryAndroidManifest(manifest))
        assertEquals(false, ApkUtils.getDebuggableFromBinaryAndroidManifest(manifest))
    }

    @Test
    fun `it asks for no Android permission`() {
        val xml = AndroidBinXmlParser(manifest)
        val permissions = buildList {
            while (xml.next() != AndroidBinXmlParser.EVENT_END_DOCUMENT) {
                if (xml.eventType == AndroidBinXmlParser.EVENT_START_ELEMENT &&
                    xml.name.startsWith("uses-permission")
                ) {
                    add(
                        xml.getAttributeStringValue(
                            (0..<xml.attributeCount).first {
                                xml.getAttributeName(it) == "name"
                            },
                        ),
                    )
                }
            }
        }
        // AndroidX defines this one for the app's own use. Players never see it.
        val own = "${ApkUtils.getPackageNameFromBinaryAndroidManifest(
            manifest,
        )}.DYNAMIC_RECEIVER_NOT_EXPORTED_PERMISSION"
        assertEquals(listOf(own), permissions)
    }

    @Test
    fun `the sounds are stored whole, as SoundPool needs`() {
        for (sound in listOf("place", "pass", "success", "setback")) Apk.storedOffset("assets/$sound.wav")
    }
}
