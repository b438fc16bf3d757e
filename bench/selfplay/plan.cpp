#include "bench/selfplay/plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/report/identity.hpp"
#include "bench/report/outcome.hpp"
#include "engine/encoding/encoding.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::selfplay {
namespace {

/// As the text will be read back from a tag, and safe to print: UTF-8 with no control character.
std::string plain(std::string_view bytes) {
  std::string text = as_utf8(bytes);
  std::ranges::replace_if(
      text, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }, ' ');
  // Terminals also obey U+0080 to U+009F.
  for (std::size_t at = text.find('\xC2'); at != std::string::npos; at = text.find('\xC2', at + 1)) {
    if (static_cast<unsigned char>(text[at + 1]) < 0xA0) text.replace(at, 2, " ");
  }
  return text;
}

/// Names the side if the user did not, and gives all that decides how it plays.
std::string introduce(Side& side, const Venue& venue) {
  const std::string label = side.command.empty() ? "this engine" : side.command.front();
  try {
    const std::unique_ptr<Player> player = make_player(side, venue);
    player->new_game(0);
    if (side.name.empty()) side.name = player->name().empty() ? label : player->name();
    side.name = plain(side.name);
    return std::string(trim(fmt::format("build={} {}", player->build(), side.settings_text())));
  } catch (const Forfeit& forfeit) {
    throw InputError(Message("selfplay.not_uci", label, forfeit.message()));
  } catch (const InputError& error) {
    throw InputError(Message("list.colon", label, error.message()));
  }
}

}  // namespace

Shard Shard::read(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '/');
  const auto number = read_integer(trim(parts.front()));
  const auto count = read_integer(trim(parts.back()));
  if (parts.size() != 2 || !number || !count || *number < 1 || *number > *count || *count > max_games) {
    throw InputError(Message("selfplay.bad_shard", quote(text)));
  }
  return {*number, *count};
}

void Plan::introduce_sides(const search::Control& control) {
  const std::array<std::string, 2> manners{introduce(sides[0], venue(control)), introduce(sides[1], venue(control))};
  sides_are_identical = manners[0] == manners[1];
  if (sides[0].name == sides[1].name) {
    sides[0].name += " (1)";
    sides[1].name += " (2)";
  }

  heading = records::Record::of(openings.start());
  const auto note = [&](std::string_view name, const std::string& value) {
    if (!value.empty()) heading.set_tag(name, plain(value));
  };
  note("Event", std::string(event_name));
  note(tag::first, fmt::format("name='{}' {}", sides[0].name, manners[0]));
  note(tag::second, fmt::format("name='{}' {}", sides[1].name, manners[1]));
  note(tag::openings, openings.text());
  note(tag::adjudication, adjudication.text());
  if (playing_time) note(tag::playing_time, seconds_text(*playing_time));
  if (sprt) note(tag::sprt, sprt_text(*sprt));
  if (shard.count > 1) note(tag::shard, fmt::format("{}/{}", shard.number, shard.count));
}

}  // namespace gambeta::selfplay
