#include "base/options.h"

#include <string.h>

#include "base/text.h"

enum { HELP_COLUMN = 24, HELP_WIDTH = 79 };

/* `attached` is the value that came in the option's own word, or NULL. */
static int take_value(struct options *options, int index, const char *attached, struct error *error)
{
    const struct option_spec *spec = &options->specs[index];

    options->value = attached;
    if (spec->value && !attached && *options->words)
        options->value = *options->words++;
    if (!spec->value == !options->value)
        return index;
    if (spec->value)
        error_set(error, "--%s needs a value: %s", spec->name, spec->value);
    else
        error_set(error, "--%s takes no value", spec->name);
    return OPTIONS_WRONG;
}

static int read_long(struct options *options, const char *word, struct error *error)
{
    const char *equals = strchr(word, '=');
    size_t length = equals ? (size_t)(equals - word) : strlen(word);
    char valid[sizeof error->text] = "";

    for (int i = 0; i < options->count; i++) {
        const char *name = options->specs[i].name;
        char flag[64];

        if (name && strlen(name) == length && memcmp(name, word, length) == 0)
            return take_value(options, i, equals ? equals + 1 : NULL, error);
        if (name && options->specs[i].help) {
            snprintf(flag, sizeof flag, "--%s", name);
            text_list_add(valid, sizeof valid, flag);
        }
    }
    error_set(error, "unknown option '--%.*s' (valid: %s)", length < 60 ? (int)length : 60, word,
              valid);
    return OPTIONS_WRONG;
}

static int read_letter(struct options *options, struct error *error)
{
    char letter = *options->letters++;

    for (int i = 0; i < options->count; i++) {
        const char *attached = NULL;

        if (!options->specs[i].name || options->specs[i].letter != letter)
            continue;
        if (options->specs[i].value && *options->letters) {
            attached = options->letters;
            options->letters = NULL;
        }
        return take_value(options, i, attached, error);
    }
    error_set(error, "unknown option '-%c' (--help lists the options)", letter);
    return OPTIONS_WRONG;
}

int options_next(struct options *options, struct error *error)
{
    if (options->letters && *options->letters)
        return read_letter(options, error);
    if (!options->ended && *options->words && strcmp(*options->words, "--") == 0) {
        options->ended = true;
        options->words++;
    }
    if (!*options->words)
        return OPTIONS_END;

    const char *word = *options->words++;

    if (options->ended || word[0] != '-' || word[1] == '\0') {
        options->value = word;
        return OPTIONS_OPERAND;
    }
    if (word[1] == '-')
        return read_long(options, word + 2, error);
    options->letters = word + 1;
    return read_letter(options, error);
}

/* Prints `help` from HELP_COLUMN on, wrapped at spaces. The cursor is at `column`. */
static void print_wrapped(const char *help, int column, FILE *out)
{
    bool fits = column < HELP_COLUMN - 1;

    while (*help) {
        int length = (int)strcspn(help, " ");

        if (!fits || column + 1 + length > HELP_WIDTH) {
            fputc('\n', out);
            column = 0;
        }
        column += fprintf(out, "%*s%.*s", max_int(HELP_COLUMN - column, 1), "", length, help);
        help += length + (help[length] == ' ');
        fits = true;
    }
    fputc('\n', out);
}

void options_print(const struct option_spec *specs, int count, FILE *out)
{
    for (const struct option_spec *spec = specs; spec < specs + count; spec++) {
        if (!spec->name || !spec->help)
            continue;

        int column = spec->letter ? fprintf(out, "  -%c, ", spec->letter) : fprintf(out, "  ");

        column += fprintf(out, "--%s", spec->name);
        if (spec->value)
            column += fprintf(out, " %s", spec->value);
        print_wrapped(spec->help, column, out);
    }
}
