// The native methods of jcuda.tests.echo.Echo.
#include <jni.h>

#include <mutex>
#include <set>
#include <utility>

#include "call.hpp"
#include "heap.hpp"

namespace echo {
namespace {

std::mutex mutex;
std::string journal;
std::set<std::string> hidden;

std::string text_of(JNIEnv* env, jstring string) {
    const char* characters = env->GetStringUTFChars(string, nullptr);
    std::string text = characters;
    env->ReleaseStringUTFChars(string, characters);
    return text;
}

jbyteArray bytes_of(JNIEnv* env, const std::string& text) {
    jbyteArray bytes = env->NewByteArray(text.size());
    env->SetByteArrayRegion(bytes, 0, text.size(), reinterpret_cast<const jbyte*>(text.data()));
    return bytes;
}

}

Settings settings;

void* find(const char* symbol, void* function) {
    std::lock_guard lock(mutex);
    return hidden.count(symbol) ? nullptr : function;
}

void append_to_journal(const std::string& lines) {
    std::lock_guard lock(mutex);
    journal += lines;
}

extern "C" {

JNIEXPORT jboolean Java_jcuda_tests_echo_Echo_isPreloaded(JNIEnv*, jclass) {
    return is_preloaded();
}

JNIEXPORT jbyteArray Java_jcuda_tests_echo_Echo_declarationBytes(JNIEnv* env, jclass) {
    return bytes_of(env, DECLARATIONS);
}

JNIEXPORT jbyteArray Java_jcuda_tests_echo_Echo_takeJournal(JNIEnv* env, jclass) {
    std::lock_guard lock(mutex);
    return bytes_of(env, std::exchange(journal, ""));
}

JNIEXPORT void Java_jcuda_tests_echo_Echo_choose(JNIEnv* env, jclass, jstring symbol, jint status, jint variant) {
    settings.symbol = text_of(env, symbol);
    settings.status = status;
    settings.variant = variant;
}

JNIEXPORT void Java_jcuda_tests_echo_Echo_recordFaultsOnly(JNIEnv*, jclass, jboolean only) {
    settings.faults_only = only;
}

JNIEXPORT void Java_jcuda_tests_echo_Echo_setParameterSizes(JNIEnv* env, jclass, jintArray array) {
    std::vector<jint> sizes(env->GetArrayLength(array));
    env->GetIntArrayRegion(array, 0, sizes.size(), sizes.data());
    settings.parameter_sizes.assign(sizes.begin(), sizes.end());
}

JNIEXPORT void Java_jcuda_tests_echo_Echo_hide(JNIEnv* env, jclass, jstring symbol) {
    std::lock_guard lock(mutex);
    hidden.insert(text_of(env, symbol));
}

}

}
