/* mGBA with no window: the core and its scripting, as the desktop program joins them.
 *
 * Usage: host ROM SCRIPT. It takes one command a line, and answers each with a line.
 *   poke ADDRESS HEX    frames COUNT    reset    save FILE    save-bare FILE    load FILE
 * SIGPIPE is left as it is, so a script that writes to a closed socket ends this program, as it could mGBA. */
#include <mgba/flags.h>

#include <mgba-util/vfs.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/core/scripting.h>
#include <mgba/core/serialize.h>
#include <mgba/script/context.h>

static color_t picture[256 * 256];
static char line[1 << 16];

/* The script's own messages and its errors go to standard error. */
static void log_script(struct mLogger *logger, int category, enum mLogLevel level, const char *format, va_list more) {
    (void)logger;
    if (strcmp(mLogCategoryId(category), "script") == 0) {
        fputs(level & (mLOG_FATAL | mLOG_ERROR) ? "error: " : "", stderr);
        vfprintf(stderr, format, more);
        fputc('\n', stderr);
    }
}

static bool with_file(struct mCore *core, const char *path, int mode, int flags) {
    struct VFile *file = VFileOpen(path, mode);
    bool worked = file && (mode == O_RDONLY ? mCoreLoadStateNamed : mCoreSaveStateNamed)(core, file, flags);
    return file && file->close(file) && worked;
}

static bool obey(struct mCore *core, struct mScriptContext *scripts, const char *command, char *rest) {
    if (strcmp(command, "poke") == 0) {
        uint32_t address = strtoul(rest, &rest, 10);
        for (rest++; rest[0] && rest[1]; rest += 2) {
            core->busWrite8(core, address++, strtoul((char[]){rest[0], rest[1], 0}, NULL, 16));
        }
    } else if (strcmp(command, "frames") == 0) {
        for (int left = atoi(rest); left > 0; left--) {
            core->runFrame(core);
            mScriptContextTriggerCallback(scripts, "frame");
        }
    } else if (strcmp(command, "reset") == 0) {
        core->reset(core);
        mScriptContextTriggerCallback(scripts, "reset");
    } else if (strcmp(command, "save") == 0) {
        return with_file(core, rest, O_RDWR | O_CREAT | O_TRUNC, SAVESTATE_ALL);
    } else if (strcmp(command, "save-bare") == 0) {
        return with_file(core, rest, O_RDWR | O_CREAT | O_TRUNC, SAVESTATE_ALL & ~SAVESTATE_SCREENSHOT);
    } else {
        return strcmp(command, "load") == 0 && with_file(core, rest, O_RDONLY, 0);
    }
    return true;
}

int main(int count, char **arguments) {
    struct mLogger logger = {.log = log_script};
    mLogSetDefaultLogger(&logger);
    struct mCore *core = count == 3 ? mCoreFind(arguments[1]) : NULL;
    if (!core || !core->init(core) || !mCoreLoadFile(core, arguments[1])) {
        return 1;
    }
    mCoreInitConfig(core, NULL);
    core->setVideoBuffer(core, picture, 256);
    core->reset(core);

    struct mScriptContext scripts;
    mScriptContextInit(&scripts);
    mScriptContextAttachStdlib(&scripts);
    mScriptContextAttachSocket(&scripts);
    mScriptContextRegisterEngines(&scripts);
    mScriptContextAttachLogger(&scripts, &logger);
    mScriptContextAttachCore(&scripts, core);
    struct mScriptEngineContext *lua = HashTableLookup(&scripts.engines, "lua");
    if (!lua || !mScriptContextLoadFile(&scripts, arguments[2]) || !lua->run(lua)) {
        fprintf(stderr, "error: %s\n", lua ? lua->getError(lua) : "this mGBA has no Lua");
        return 1;
    }

    while (fgets(line, sizeof line, stdin)) {
        const char *command = strtok(line, " \n");
        puts(command && obey(core, &scripts, command, strtok(NULL, "\n")) ? "ok" : "failed");
        fflush(stdout);
    }
    mScriptContextTriggerCallback(&scripts, "shutdown");
    return 0;
}
