#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/players/player.hpp"
#include "bench/players/uci_link.hpp"

namespace gambeta::selfplay {

/// Another program, spoken to in UCI. After a forfeit, the next game starts it afresh.
class UciPlayer : public Player {
 public:
  UciPlayer(Side side, const Venue& venue) : side_(std::move(side)), venue_(venue) {}

  /// Known once a game has been started.
  std::string name() const override { return name_; }
  std::string build() const override;
  void new_game(std::uint64_t seed) override;
  Choice choose(const AnyGame& game, const search::Limits& limits, Clock::time_point deadline) override;

 private:
  std::string ask(std::string_view lines, std::string_view answer, std::optional<Clock::time_point> deadline = {},
                  const UciLink::Listener& listener = {});
  void launch();
  /// Throws InputError if the program objects to one of these `setoption` lines.
  void apply(const std::string& settings);
  /// Asks what the program is and which options it has.
  void interview();
  const std::string* given(std::string_view option) const;
  std::string setting(std::string_view option, std::string_view value) const;
  bool offers_variant(std::string_view variant) const;
  std::string position_line(const AnyGame& game);

  Side side_;
  Venue venue_;
  std::unique_ptr<UciLink> link_;
  std::string name_;
  /// The options that the program lists, by their bare names.
  std::map<std::string, OptionSpec> offered_;
  /// The game as far as `position_` tells it.
  std::unique_ptr<AnyGame> told_;
  std::string position_;
};

}  // namespace gambeta::selfplay
