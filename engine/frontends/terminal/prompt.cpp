#include "engine/frontends/terminal/prompt.hpp"

#include <chrono>

#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/system/console.hpp"
#include "variants/board/text.hpp"

#ifdef GAMBETA_LIBEDIT
#include <histedit.h>

#include <clocale>
#include <cstdio>
#endif

namespace gambeta::terminal {
namespace {

std::size_t read_unless_interrupted(std::span<char> buffer) {
  while (!cli::interrupted()) {
    if (system::await_input(std::chrono::milliseconds(100))) return system::read_input(buffer);
  }
  return 0;
}

class PlainPrompt final : public Prompt {
 public:
  std::optional<InputLine> ask(const std::string& question) override {
    cli::print_now(question);
    std::optional<InputLine> line = reader_.next();
    if (!line || cli::interrupted()) return std::nullopt;
    if (!system::is_terminal(system::Stream::input)) {
      const std::string shown = quote(trim(line->text));
      cli::print(shown.substr(1, shown.size() - 2) + '\n');
    }
    return line;
  }

 private:
  LineReader reader_{read_unless_interrupted, max_typed_bytes};
};

#ifdef GAMBETA_LIBEDIT
class EditingPrompt final : public Prompt {
 public:
  EditingPrompt() {
    constexpr int remembered_lines = 1000;

    editor_.reset(el_init("gambeta", stdin, stdout, stderr));
    if (!editor_ || !history_) throw std::bad_alloc();
    HistEvent event;
    history(history_.get(), &event, H_SETSIZE, remembered_lines);
    el_set(editor_.get(), EL_EDITOR, "emacs");
    el_set(editor_.get(), EL_SIGNAL, 1);
    el_set(editor_.get(), EL_HIST, history, history_.get());
    el_set(editor_.get(), EL_CLIENTDATA, this);
    el_set(editor_.get(), EL_PROMPT, current_question);
    el_source(editor_.get(), nullptr);
  }

  std::optional<InputLine> ask(const std::string& question) override {
    cli::flush();
    question_ = question;
    int size = 0;
    const char* const line = el_gets(editor_.get(), &size);
    if (line == nullptr || cli::interrupted()) return std::nullopt;
    HistEvent event;
    if (!trim(line).empty()) history(history_.get(), &event, H_ENTER, line);
    return InputLine{line};
  }

 private:
  static char* current_question(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return static_cast<EditingPrompt*>(self)->question_.data();
  }

  std::string question_;
  std::unique_ptr<History, decltype(&history_end)> history_{history_init(), history_end};
  std::unique_ptr<EditLine, decltype(&el_end)> editor_{nullptr, el_end};
};

/// In the C locale libedit drops every byte that is not ASCII, which would turn a knight's figurine into a pawn's move.
bool choose_locale() {
  const char* const name = std::setlocale(LC_CTYPE, "");
  const bool is_ascii = name == nullptr || std::string_view(name) == "C" || std::string_view(name) == "POSIX";
  return !is_ascii || std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr;
}
#endif

}  // namespace

std::unique_ptr<Prompt> open_prompt() {
#ifdef GAMBETA_LIBEDIT
  if (system::is_terminal(system::Stream::input) && system::is_terminal(system::Stream::output) && choose_locale()) {
    return std::make_unique<EditingPrompt>();
  }
#endif
  return std::make_unique<PlainPrompt>();
}

}  // namespace gambeta::terminal
