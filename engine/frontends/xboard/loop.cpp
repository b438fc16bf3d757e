#include "engine/frontends/xboard/loop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "engine/core/backlog.hpp"
#include "engine/frontends/xboard/clock.hpp"
#include "engine/frontends/xboard/command.hpp"
#include "engine/frontends/xboard/highlights.hpp"
#include "engine/frontends/xboard/piece_lines.hpp"
#include "engine/frontends/xboard/replies.hpp"
#include "engine/frontends/xboard/settings.hpp"
#include "engine/frontends/xboard/thinker.hpp"
#include "engine/records/xboard/dialect.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/phrases.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::cecp {
namespace {

using Task = Thinker::Task;

class Loop {
 public:
  Loop(Session& session, Channel& channel)
      : session_(session),
        channel_(channel),
        backlog_(channel),
        thinker_(session, channel),
        settings_(session),
        board_(settings_.start(session.game().variant())) {}

  void run() {
    while (!quit_ && !channel_.closed()) {
      const bool thinking = thinker_.task() == Task::move;
      const bool held_up = thinking && !backlog_.empty() && waits_for_move(backlog_.commands().front().verb());
      if (thinker_.move_is_ready() || (held_up && (backlog_.holds(Verb::move_now) || backlog_.holds(Verb::quit)))) {
        guarded("go", [&] { make_move(); });
      } else if (!backlog_.empty() && !held_up) {
        const Command command = backlog_.take();
        guarded(command.line().text, [&] { execute(command); });
      } else if (channel_.input_ended() && !thinking) {
        return;
      } else {
        backlog_.await();
      }
    }
  }

 private:
  const Variant& variant() const { return board_.game().variant(); }

  void guarded(std::string_view line, const auto& action) {
    const auto complain = [&](const Message& cause) {
      channel_.send(fmt::format("Error ({}): {}", cause, echo(line)));
    };
    try {
      action();
    } catch (const InputError& error) {
      complain(error.message());
    } catch (const std::bad_alloc&) {
      complain(Message("system.no_memory"));
    } catch (const std::system_error& error) {
      complain(Message::literal(error.what()));
    }
  }

  void execute(const Command& command) {
    if (drops_move(command.verb())) thinker_.cancel();
    if (command.line().too_long) {
      const Message cause = Message("file.long_line", max_line_bytes >> 20U);
      if (command.verb() == Verb::setboard) refusal_ = cause;
      throw InputError(cause);
    }
    const std::string_view arguments = command.arguments();
    switch (command.verb()) {
      case Verb::nothing: return;
      case Verb::unknown: throw InputError(Message("xboard.unknown_command"));
      case Verb::protover: return channel_.send(settings_.features());
      case Verb::post: return thinker_.show_thinking(true);
      case Verb::nopost: return thinker_.show_thinking(false);
      case Verb::hard: return set_pondering(true);
      case Verb::easy: return set_pondering(false);
      case Verb::time: return clock_.set_time_left(arguments);
      case Verb::move_now: return thinker_.task() == Task::move ? make_move() : void();
      case Verb::status: return report_status();
      case Verb::book: return channel_.send(" Gambeta has no opening book.\n\n");
      case Verb::lift:
      case Verb::put: return follow_mouse(command.verb(), arguments);
      case Verb::computer: against_engine_ = true; return;
      case Verb::ping: thinker_.get_ready(board_); return channel_.send("pong " + echo(arguments));
      case Verb::usermove: return user_move(arguments);
      case Verb::go: return take_side(board_.ply_color());
      case Verb::hint: return hint();
      case Verb::level: return clock_.set_level(arguments, board_.ply_count());
      case Verb::st: return clock_.set_move_time(arguments);
      case Verb::sd: return clock_.set_depth(arguments);
      case Verb::memory: return set_option(option::hash, arguments);
      case Verb::cores: return set_option(option::threads, arguments);
      case Verb::option: return assign_option(arguments);
      case Verb::new_game: return start_game();
      case Verb::variant: return set_variant(arguments);
      case Verb::playother: return take_side(~board_.ply_color());
      case Verb::white: engine_ = Color::black; return;
      case Verb::black: engine_ = Color::white; return;
      case Verb::setboard: return set_board(arguments);
      case Verb::edit: throw InputError(refusal_.emplace(Message("xboard.use_setboard")));
      case Verb::undo: return take_back(1);
      case Verb::remove: return take_back(2);
      case Verb::analyze: return leave_play(true);
      case Verb::exit: return leave_play(false);
      case Verb::force:
      case Verb::result: return leave_play(analysing_);
      case Verb::quit: quit_ = true; return;
    }
  }

  // Setting up.

  void start_game() {
    set_game(PlyGame(new_game(xboard::standard_variant())));
    session_.forget();
    clock_.new_game();
    against_engine_ = false;
    engine_ = analysing_ ? std::nullopt : std::optional(Color::black);
    resume_analysis();
  }

  void set_game(PlyGame board) {
    board_ = std::move(board);
    refusal_.reset();
    highlighter_.forget();
  }

  void set_variant(std::string_view name) {
    try {
      set_game(PlyGame(settings_.start(settings_.variant_named(name))));
    } catch (const InputError& error) {
      refusal_ = error.message();
      throw;
    }
    channel_.send(xboard::setup_text(board_.game(), board_.ball_color()) + piece_lines(variant()) +
                  settings_.tell_cuts(board_.game()));
    resume_analysis();
  }

  void set_board(std::string_view fen) {
    try {
      const xboard::Setboard given = xboard::read_setboard(variant(), fen);
      if (given.fen.empty()) throw InputError(Message("xboard.no_fen"));
      set_game(PlyGame(settings_.start(variant(), given.fen), given.ball_color));
      resume_analysis();
    } catch (const InputError& error) {
      refusal_ = error.message();
      channel_.send(fmt::format("tellusererror Illegal position: {}", error.message()));
    }
  }

  // Options.

  void assign_option(std::string_view assignment) {
    const std::size_t equals = std::min(assignment.find('='), assignment.size());
    set_option(assignment.substr(0, equals), assignment.substr(std::min(equals + 1, assignment.size())));
  }

  void set_option(std::string_view name, std::string_view value) {
    thinker_.cancel();
    try {
      const std::string_view rule = settings_.set(name, value);
      if (board_.game().rules().contains(rule)) apply_rule(rule);
      if (rule == option::variant_path) channel_.send(variant_file_news(session_.options()));
    } catch (const InputError& error) {
      channel_.send(error_popup(variant(), error.message()));
    }
    resume_analysis();
  }

  void apply_rule(std::string_view name) {
    if (board_.ply_count() > 0) return channel_.send(notice_popup(Message("xboard.next_game", name)));
    board_ = PlyGame(settings_.start(variant(), board_.game().fen()), board_.ball_color());
    highlighter_.forget();
    channel_.send(settings_.tell_cuts(board_.game()));
  }

  void set_pondering(bool on) {
    session_.set_option(option::ponder, on ? "true" : "false");
    if (!on && thinker_.task() == Task::ponder) thinker_.cancel();
  }

  // Playing.

  void leave_play(bool analysing) {
    engine_.reset();
    analysing_ = analysing;
    resume_analysis();
  }

  void resume_analysis() {
    if (analysing_ && !refusal_) thinker_.analyse(board_);
  }

  void take_side(Color side) {
    thinker_.cancel();
    analysing_ = false;
    engine_ = side;
    if (refusal_) return channel_.send(fmt::format("tellusererror Illegal position: {}", *refusal_));
    if (board_.plies_a_turn() > 1 && !against_engine_ && side == board_.ball_color()) hand_ball_over();
    carry_on();
  }

  /// XBoard lets a person move only pieces of one colour, so the ball has to be of that colour.
  void hand_ball_over() {
    if (board_.ply_count() > 0 || board_.ply_color() != Color::white) {
      return channel_.send(notice_popup(Message("xboard.ball_owner", side_noun(board_.ball_color()))));
    }
    board_ = PlyGame(board_.game().clone(), ~board_.ball_color());
    channel_.send(xboard::unsettle_text(board_.game()) + xboard::setup_text(board_.game(), board_.ball_color()));
  }

  void user_move(std::string_view text) {
    try {
      if (refusal_) throw InputError(Message("xboard.no_position", *refusal_));
      if (board_.game().side_to_move() == engine_ && board_.plies_into_turn() > 0) {
        throw InputError(Message("xboard.engine_turn"));
      }
      const Ply ply = board_.read(text);
      // The opponent's turn goes on through this ply, and so may the pondering.
      if (board_.plies_into_turn() + 1 == board_.plies_a_turn() || analysing_) thinker_.cancel();
      board_.play(ply);
    } catch (const InputError& error) {
      channel_.send(fmt::format("Illegal move ({}): {}", xboard::to_xboard(variant(), error.what()), echo(text)));
      // XBoard does not show the reason in that line.
      if (settings_.explains_moves()) channel_.send(error_popup(variant(), error.message()));
      return;
    }
    highlighter_.forget();
    carry_on();
  }

  /// Does whatever the board now asks of the engine.
  void carry_on() {
    describe_two_legs();
    if (analysing_) return resume_analysis();
    if (engine_ && !against_engine_) pass_for_person();
    if (board_.game().status().over() && board_.plies_into_turn() == 0) {
      thinker_.cancel();
      channel_.send(against_engine_ && engine_ ? concession(board_.game(), *engine_) : result_claim(board_.game()));
    } else if (board_.game().side_to_move() == engine_) {
      const search::Milliseconds overhead(session_.options().number(option::move_overhead));
      thinker_.think(board_, clock_.limits(board_, overhead));
    }
  }

  void describe_two_legs() {
    const std::string lines = two_leg_lines(board_);
    const bool had_two_legs = std::exchange(has_two_legs_, !lines.empty());
    if (had_two_legs || has_two_legs_) channel_.send(piece_lines(variant()) + lines);
  }

  /// Makes the null moves of a person's turn that are the engine's, or that leave no choice.
  void pass_for_person() {
    while (board_.plies_into_turn() > 0 && board_.game().side_to_move() != engine_) {
      const std::vector<Ply> plies = board_.next_plies();
      const bool may_choose = !std::ranges::all_of(plies, &Ply::is_null) && board_.ply_color() != engine_;
      if (may_choose) return;
      // Where the person cannot reach the ball and has to kick it, any kick must do.
      send_ply(std::ranges::any_of(plies, &Ply::is_null) ? Ply{} : plies.front());
    }
  }

  void send_ply(const Ply& ply) {
    channel_.send(move_text(board_.text(ply)));
    board_.play(ply);
    highlighter_.forget();
  }

  void make_move() {
    const search::Report report = thinker_.take_move();
    clock_.spend(board_, report.elapsed);
    for (const Ply& ply : board_.plies_for(report.best_move())) send_ply(ply);
    carry_on();
    if (session_.options().is_on(option::ponder) && thinker_.task() == Task::none && !board_.game().status().over()) {
      thinker_.ponder(board_);
    }
  }

  void take_back(std::size_t plies) {
    if (refusal_ || board_.ply_count() < plies) {
      resume_analysis();
      throw InputError(Message("xboard.no_undo"));
    }
    for (std::size_t i = 0; i < plies; ++i) board_.undo();
    highlighter_.forget();
    resume_analysis();
    if (board_.game().side_to_move() == engine_ && board_.plies_into_turn() > 0) {
      channel_.send(notice_popup(Message("xboard.three_plies")));
    }
  }

  // Helping.

  void follow_mouse(Verb verb, std::string_view text) {
    const auto square = xboard::read_square(variant(), text);
    if (!square || refusal_) return;
    channel_.send(verb == Verb::lift ? highlighter_.lift(board_, *square, settings_.explains_moves())
                                     : highlighter_.put(variant(), *square));
  }

  void hint() {
    if (refusal_ || board_.candidates().empty()) return;
    const Move move = thinker_.suggest(board_);
    const Ply next = board_.plies_for(move).front();
    // XBoard shows a hint only if it is one move by the side whose ply it is.
    channel_.send(board_.plies_a_turn() == 1 ? "Hint: " + board_.text(next)
                                             : notice_popup(Message("xboard.hint", board_.game().san(move))));
    if (thinker_.task() == Task::none) resume_analysis();
  }

  void report_status() {
    if (thinker_.task() == Task::analysis) channel_.send(status_line(thinker_.progress(), board_.candidates().size()));
  }

  Session& session_;
  Channel& channel_;
  Backlog<Command> backlog_;
  Thinker thinker_;
  Settings settings_;
  PlyGame board_;
  Clock clock_;
  Highlighter highlighter_;
  /// The engine's side. It has none in force mode.
  std::optional<Color> engine_ = Color::black;
  bool analysing_ = false;
  /// Another engine sends all the plies of its turns, whereas a person needs the null moves made.
  bool against_engine_ = false;
  bool has_two_legs_ = false;
  /// Why the last variant or position was refused. Until there is a good one, nothing is played.
  std::optional<Message> refusal_;
  bool quit_ = false;
};

}  // namespace

void run(Session& session, Channel& channel) { Loop(session, channel).run(); }

}  // namespace gambeta::cecp
