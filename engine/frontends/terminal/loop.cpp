#include "engine/frontends/terminal/loop.hpp"

#include <algorithm>

#include "engine/analysis/explanation.hpp"
#include "engine/analysis/summary.hpp"
#include "engine/core/board_text.hpp"
#include "engine/core/session.hpp"
#include "engine/core/table_text.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/frontends/terminal/game_file.hpp"
#include "engine/frontends/terminal/picture.hpp"
#include "engine/frontends/terminal/prompt.hpp"
#include "engine/frontends/terminal/scoresheet.hpp"
#include "engine/frontends/terminal/words.hpp"
#include "engine/records/marks.hpp"
#include "engine/records/writer.hpp"
#include "engine/system/console.hpp"
#include "engine/system/date.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/phrases.hpp"
#include "variants/board/text.hpp"

namespace gambeta::terminal {
namespace {

using search::Clock;

constexpr search::Milliseconds hint_time{500};
constexpr search::Milliseconds review_time{300};

void say(const Message& message) { cli::print(line_of(message)); }

class Loop {
 public:
  explicit Loop(const Setup& setup)
      : setup_(setup),
        session_(setup.options),
        record_(signed_record(setup.first_game)),
        match_(resume(record_, fresh_times())),
        bottom_(setup.engine == Color::white ? Color::black : Color::white) {}

  int run() {
    try {
      say(Message("play.welcome", title_of(game().variant())));
      show();
      while (!leaving_ && !cli::interrupted()) engine_is_to_move() ? play_engine_move() : hear_player();
    } catch (const std::exception&) {
      keep_unsaved_game(true);
      throw;
    }
    keep_unsaved_game(false);
    return cli::interrupted() ? cli::exit_interrupted : cli::exit_success;
  }

 private:
  const AnyGame& game() const { return match_.game(); }
  bool is_over() const { return match_.status().over(); }
  bool engine_is_to_move() const { return !is_over() && game().side_to_move() == setup_.engine; }
  Duration time_used() const { return Clock::now() - turn_start_; }

  Times fresh_times() const {
    Times times{.playing_time = setup_.playing_time};
    if (setup_.time_control) times.clocks.items.fill(GameClock(*setup_.time_control));
    return times;
  }

  /// Fills in the date and the players, where the record has none.
  records::Record signed_record(records::Record record) const {
    const auto fill = [&](std::string_view tag, std::string value) {
      if (record.tag(tag).empty()) record.set_tag(tag, std::move(value));
    };
    fill("Date", system::pgn_date());
    if (setup_.engine)
      fill(color_name(*setup_.engine), fmt::format("Gambeta level {}", setup_.options.text(option::skill)));
    if (setup_.time_control) record.set_tag("TimeControl", setup_.time_control->text());
    return record;
  }

  void show() const {
    cli::print_now('\n' + (coloured_ ? coloured_board(game(), bottom_) : board_text(game(), bottom_, cli::speech())) +
                   progress_text(match_));
    if (const auto solved = look_up()) cli::print_now(line_of(Message("play.tables", solved->words(solved->value))));
  }

  std::optional<tables::Verdict> look_up() const {
    if (is_over()) return std::nullopt;
    std::vector<Message> warnings;
    std::optional<tables::Verdict> solved = table_verdict(game(), setup_.options, warnings);
    std::ranges::for_each(warnings, cli::warn);
    return solved;
  }

  /// After any change to the match.
  void note_change() {
    write_down(match_, record_);
    unsaved_ = true;
  }

  void begin_turn() {
    note_change();
    turn_start_ = Clock::now();
    show();
  }

  void play(Move move) {
    const Duration used = time_used();
    if (match_.check_time(used)) {
      const ByColor<int> before = game().view().score;
      match_.play(move, used);
      for (const Color color : both_colors) {
        if (game().view().score[color] > before[color]) say(Message("play.goal", side_noun(color)));
      }
    }
    begin_turn();
  }

  void play_engine_move() {
    session_.set_game(game().clone());
    search::Limits limits = match_.within_time(setup_.each_move);
    limits.in_game = true;
    const search::Report report = session_.search(limits, cli::interruption());
    std::ranges::for_each(report.warnings, cli::warn);
    const Move move = report.best_move();
    if (cli::interrupted()) return;
    cli::print('\n' + line_of(Message("play.engine_move", move_message(game(), move))));
    play(move);
  }

  void hear_player() {
    const bool may_concede = game().variant().kicks_a_turn > 0 && game().under_threat();
    const Message turn(game().status().reason == "check" ? "play.in_check"
                       : may_concede                     ? "play.goal_threat"
                                                         : "play.to_move",
                       side_noun(game().side_to_move()));
    const std::optional<InputLine> line =
        prompt_->ask((is_over() ? Message("play.game_over") : turn).text(cli::speech()) + "> ");
    if (!line) {
      leaving_ = true;
      return cli::print("\n");
    }
    if (!is_over() && !match_.check_time(time_used())) begin_turn();
    try {
      if (line->too_long) throw InputError(Message("play.long_line", max_typed_bytes));
      obey(trim(line->text));
    } catch (const InputError& error) {
      const std::string message = Message("play.sorry", error.message()).text(cli::speech());
      cli::print(message + (message.ends_with('?') ? "\n" : ".\n"));
    }
  }

  void obey(std::string_view line) {
    std::string_view rest = line;
    const std::string word = english_command(take_word(rest));
    rest = trim(rest);
    if (word.empty() || word.starts_with('#')) return;
    if (word == "help" || word == "?") return cli::print(help_text(game(), coloured_));
    if (word == "moves") return cli::print(moves_text(game(), rest, look_up()));
    if (word == "rules") return cli::print(rules_text(game()));
    if (word == "review") return review();
    if (word == "hint") return hint();
    if (word == "undo") return undo();
    if (word == "board") return show();
    if (word == "flip") return flip();
    if (word == "fen") return cli::print(game().fen() + '\n');
    if (word == "save") return save(rest.empty() ? saver_.path() : typed_path(rest));
    if (word == "load") return load(rest);
    if (word == "resign") return resign();
    if (word == "draw" || word == "accept") return draw(word == "accept");
    if (word == "new") return replace_game(records::Record::of(*record_.start()));
    leaving_ = word == "quit" || word == "exit";
    if (!leaving_) play(read_move(line));
  }

  void expect_open_game() const {
    if (is_over()) throw InputError(Message("play.over"));
  }

  Move read_move(std::string_view text) const {
    const bool may_be_move = std::ranges::any_of(text, is_digit) || lower_case(text).starts_with('o');
    const auto letters =
        cli::speech().letters == Language::spanish ? records::Letters::spanish : records::Letters::english;
    if (may_be_move) expect_open_game();
    try {
      if (!is_over()) return records::read_typed_move(game(), text, letters);
    } catch (const InputError& error) {
      if (may_be_move) throw InputError(Message("play.illegal", quote(text), error.message()));
    }
    throw InputError(Message("play.unknown", quote(text)));
  }

  search::Limits limits_within(search::Milliseconds time) const {
    return {.depth = setup_.each_move.depth, .nodes = setup_.each_move.nodes, .move_time = time};
  }

  search::Report advice() {
    session_.set_game(game().clone());
    search::Report report = session_.advise(limits_within(hint_time), cli::interruption());
    std::ranges::for_each(report.warnings, cli::warn);
    return report;
  }

  void hint() {
    expect_open_game();
    const search::Report report = advice();
    if (!cli::interrupted()) cli::print(hint_text(game(), report));
  }

  void review() {
    if (game().moves().empty()) throw InputError(Message("play.no_review"));
    Options full_strength = setup_.options;
    full_strength.set(option::skill, std::to_string(search::full_skill));
    Session judge(full_strength);
    analysis::Summary summary;
    cli::print_now(line_of(Message("play.reviewing")));
    analysis::review(
        judge, game(), 0, limits_within(review_time), cli::interruption(),
        [&](const AnyGame& position, const analysis::Verdict& verdict) {
          summary.count(position.side_to_move(), verdict);
          if (!verdict.fault) return;
          cli::print_now(paragraph(Message("play.fault", move_message(position, verdict.played),
                                           records::mark_signs.at(static_cast<std::size_t>(*verdict.fault)),
                                           analysis::fault_message(position, verdict))));
        });
    std::ranges::for_each(summary.messages(), say);
  }

  void flip() {
    bottom_ = ~bottom_;
    show();
  }

  void undo() {
    // Turns do not always alternate, so look for the player's last one.
    const std::unique_ptr<AnyGame> earlier = game().clone();
    do {
      if (earlier->moves().empty()) throw InputError(Message("play.no_undo"));
      earlier->undo();
    } while (earlier->side_to_move() == setup_.engine);
    while (game().moves().size() > earlier->moves().size()) match_.undo();
    begin_turn();
  }

  void resign() {
    expect_open_game();
    match_.resign(game().side_to_move());
    announce_ending();
  }

  void draw(bool accepts) {
    expect_open_game();
    const Color mover = game().side_to_move();
    if (accepts && !match_.draw_offer()) throw InputError(Message("play.no_offer"));
    if (setup_.engine) {
      if (!accepts_draw(-advice().lines.front().score, game().move_number()) || cli::interrupted()) {
        return say(Message("play.declined"));
      }
    } else if (!accepts && match_.draw_offer() != ~mover) {
      match_.offer_draw(mover);
      return say(Message("play.offer", side_noun(mover), side_noun(~mover)));
    }
    match_.agree_draw();
    announce_ending();
  }

  void announce_ending() {
    note_change();
    cli::print(verdict_text(match_));
  }

  void save(const std::string& path) {
    if (path.empty()) throw InputError(Message("play.save_needs_file"));
    try {
      saver_.save(record_, path);
    } catch (const InputError& error) {
      throw InputError(Message("play.not_saved", error.message()));
    } catch (const std::runtime_error& error) {
      throw InputError(Message("play.not_saved", error.what()));
    }
    unsaved_ = false;
    say(Message("play.saved", quote(path)));
  }

  void load(std::string_view arguments) {
    const std::vector<std::string_view> words = split_words(arguments);
    if (words.empty()) throw InputError(Message("play.load_needs_file"));
    const auto number = words.size() > 1 ? read_integer(words.back()) : std::nullopt;
    if (number) arguments.remove_suffix(words.back().size());
    replace_game(load_game(typed_path(arguments), number, setup_.reading));
  }

  void replace_game(records::Record record) {
    keep_unsaved_game(false);
    record_ = signed_record(std::move(record));
    match_ = resume(record_, fresh_times());
    saver_ = {};
    session_.forget();
    turn_start_ = Clock::now();
    show();
  }

  /// A person's game goes to a file, since the terminal may be closing. A script gets it with the rest of its output.
  void keep_unsaved_game(bool output_failed) {
    if (!std::exchange(unsaved_, false) || game().moves().empty()) return;
    if (was_terminal_ || output_failed) {
      try {
        const std::string path = unsaved_games_path();
        GameSaver().save(record_, path);
        return cli::print_progress(line_of(Message("play.kept", path)));
      } catch (const std::runtime_error& error) {
        cli::print_error(error.what());
      }
    }
    const std::string text = line_of(Message("play.here_it_is")) + '\n' + records::write_pgn(record_);
    output_failed ? cli::print_progress(text) : cli::print_now(text);
  }

  const Setup& setup_;
  Session session_;
  records::Record record_;
  Match match_;
  Color bottom_;
  const bool coloured_ = wants_colour();
  /// Asked at the start, since a terminal that has closed no longer says so.
  const bool was_terminal_ = system::is_terminal(system::Stream::input);
  const std::unique_ptr<Prompt> prompt_ = open_prompt();
  GameSaver saver_;
  Clock::time_point turn_start_ = Clock::now();
  bool unsaved_ = false;
  bool leaving_ = false;
};

}  // namespace

int run(const Setup& setup) {
  cli::interruption();
  return Loop(setup).run();
}

}  // namespace gambeta::terminal
