#include "bench/training/games.hpp"

#include "engine/records/reader.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/games.hpp"
#include "variants/registry.hpp"

namespace gambeta::training {
namespace {

/// A checksum shows that a file is as it was written, not that its writer knew these rules.
bool is_playable(const AnyGame& model, const TrainingGame& game) {
  bool is_legal = true;
  visit_game(*new_game(model.variant(), game.fen, model.rules()), [&]<class G>(const GameOf<G>& start) {
    G position = start.position();
    for (const ScoredMove& played : game.moves) {
      is_legal = position.is_pseudo_legal(played.move) && position.is_legal(played.move);
      if (!is_legal) return;
      typename G::Undo undo;
      position.make(played.move, undo);
    }
  });
  return is_legal;
}

}  // namespace

std::optional<int> score_in(std::string_view comment) {
  const std::size_t slash = comment.find('/');
  if (slash == std::string_view::npos || slash < 4 || comment[slash - 3] != '.') return std::nullopt;
  const auto score = read_integer(std::string(comment.substr(0, slash - 3)).append(comment.substr(slash - 2, 2)));
  if (!score || *score < -max_evaluation || *score > max_evaluation) return std::nullopt;
  return static_cast<int>(*score);
}

std::unique_ptr<AnyGame> for_each_game(const std::vector<std::string>& paths, const Warn& warn,
                                       const std::function<void(const AnyGame&, const TrainingGame&)>& visit) {
  std::unique_ptr<AnyGame> model;
  const auto adopt = [&](const Variant& variant, const OptionValues& rules, const std::string& path,
                         std::int64_t line) {
    if (!model) model = new_game(variant, {}, rules);
    if (variant.name != model->variant().name) {
      throw InputError(
          records::located(path, line, Message("training.other_game", variant.name, model->variant().name)));
    }
    if (!is_same_game(variant, model->variant()))
      throw InputError(records::located(path, line, Message("training.other_definition")));
    if (rules != model->rules()) model = new_game(variant, {}, rules);
  };
  for (const std::string& path : paths) {
    if (GameFileReader::is_game_file(path)) {
      GameFileReader reader(path, warn);
      adopt(reader.model().variant(), reader.model().rules(), path, 0);
      while (const std::optional<TrainingGame> game = reader.next()) {
        if (is_playable(*model, *game)) {
          visit(*model, *game);
        } else {
          warn(records::located(path, 0, Message("training.unplayable", reader.whole_bytes() - 1)));
        }
      }
      continue;
    }
    records::GameReader reader(path, {});
    while (const std::optional<records::ReadGame> read = reader.next()) {
      if (read->fault) {
        warn(Message("training.left_out", *read->fault));
        continue;
      }
      const records::Record& record = read->record;
      adopt(*record.variant, record.rules, path, read->first_line);
      if (record.result == Result::undecided) continue;
      TrainingGame game{.result = record.result, .fen = record.fen == record.variant->start_fen ? "" : record.fen};
      for (const records::RecordedMove& played : record.line.moves) {
        game.moves.push_back({played.move, score_in(played.comment).value_or(search::no_score)});
      }
      visit(*model, game);
    }
  }
  return model;
}

}  // namespace gambeta::training
