#include "bench/players/uci_link.hpp"

#include <algorithm>

#include "variants/board/text.hpp"

namespace gambeta::selfplay {
namespace {

constexpr std::size_t longest_line = std::size_t{1} << 16U;
/// How often a wait looks whether the match is being stopped.
constexpr Milliseconds glance{50};
constexpr Milliseconds time_to_exit{500};

}  // namespace

UciLink::UciLink(const std::vector<std::string>& command, const std::atomic<bool>& stop)
    : process_(command),
      stop_(stop),
      reader_(
          [this](std::span<char> buffer) {
            return persist([&](Milliseconds patience) { return process_.read(buffer, patience); });
          },
          longest_line) {}

UciLink::~UciLink() {
  if (awaited_.empty() && process_.write("quit\n", {}) > 0) process_.wait(time_to_exit);
}

std::size_t UciLink::persist(const std::function<std::optional<std::size_t>(Milliseconds)>& transfer) {
  while (!stop_) {
    const Milliseconds left = std::chrono::ceil<Milliseconds>(deadline_ - Clock::now());
    if (left.count() <= 0) throw Forfeit(Forfeit::Cause::hang, Message("selfplay.silent", awaited_));
    const std::optional<std::size_t> size = transfer(std::min(left, glance));
    if (size == 0) {
      const std::string how = process_.wait(time_to_exit).value_or("a closed pipe");
      throw Forfeit(Forfeit::Cause::crash, Message("selfplay.crash", how, awaited_));
    }
    if (size) return *size;
  }
  throw Stopped();
}

std::string UciLink::ask(std::string_view lines, std::string_view answer, Clock::time_point deadline,
                         const Listener& listener) {
  deadline_ = deadline;
  awaited_ = answer;
  while (!lines.empty()) {
    lines.remove_prefix(persist([&](Milliseconds patience) { return process_.write(lines, patience); }));
  }
  while (const std::optional<InputLine> line = reader_.next()) {
    std::string_view rest = line->text;
    const std::string_view word = take_word(rest);
    if (word == answer) {
      awaited_.clear();
      return std::string(rest);
    }
    if (listener) listener(word, rest);
  }
  throw Stopped();  // Not reached: `persist` throws at the end of the output.
}

}  // namespace gambeta::selfplay
