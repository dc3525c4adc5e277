package app.reversi.dex

import org.objectweb.asm.ClassVisitor
import org.objectweb.asm.MethodVisitor
import org.objectweb.asm.Opcodes

/** `java/lang/Object` for `Ljava/lang/Object;`. */
fun internalName(descriptor: String) = descriptor.removeSurrounding("L", ";")

/** This visitor, with the code of every method first passed through a [filter]. */
fun ClassVisitor.withMethodsThrough(filter: (MethodVisitor) -> MethodVisitor): ClassVisitor =
    object : ClassVisitor(Opcodes.ASM9, this) {
        override fun visitMethod(access: Int, name: String, type: String, signature: String?, thrown: Array<String>?) =
            filter(super.visitMethod(access, name, type, signature, thrown))
    }
