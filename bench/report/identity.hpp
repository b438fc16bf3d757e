#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bench/statistics/sprt.hpp"
#include "engine/records/record.hpp"

// The tags by which each game says what match it belongs to.
namespace gambeta::selfplay {

inline constexpr std::string_view event_name = "Gambeta self-play";

namespace tag {
inline constexpr std::string_view first = "FirstEngine";
inline constexpr std::string_view second = "SecondEngine";
inline constexpr std::string_view openings = "Openings";
inline constexpr std::string_view adjudication = "Adjudication";
inline constexpr std::string_view playing_time = "PlayingTime";
inline constexpr std::string_view sprt = "SPRT";
inline constexpr std::string_view shard = "Shard";
inline constexpr std::string_view ending = "Ending";
}  // namespace tag

/// The game was played by `gambeta selfplay`, so its Round is its number in a match.
bool is_match_game(const records::Record& record);

/// The first setting by which two games belong to different matches, such as "Goals is '2', not '1'". Shards of one
/// match do not differ.
std::optional<Message> difference(const records::Record& game, const records::Record& expected);
/// The same for one tag.
std::optional<Message> difference_in(std::string_view tag, const records::Record& game,
                                     const records::Record& expected);

/// Reads "elo0=0 elo1=5 alpha=0.05 beta=0.05". Throws InputError.
statistics::Sprt read_sprt(std::string_view text);
std::string sprt_text(const statistics::Sprt& sprt);

}  // namespace gambeta::selfplay
