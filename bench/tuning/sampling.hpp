#pragma once

#include <optional>
#include <string_view>

#include "bench/tuning/samples.hpp"
#include "engine/records/record.hpp"

namespace gambeta::tuning {

/// The centipawns in a comment that self-play wrote, such as "+0.31/12 0.052s". Mates and book moves give nothing.
std::optional<int> score_in(std::string_view comment);

/// Adds the calm positions of a finished game: those in which a search chose a quiet move, under no threat.
void sample_game(const records::Record& record, Samples& samples);

}  // namespace gambeta::tuning
