// A good student's answer: lesson 8's aim, and a zigzag that such an aim cannot follow.
var RAD = Math.PI / 180;
var direction = 1, angle = 0, distance = 9999, seenAt = 0, shotAt = 0;

function wrap(a) {
  while (a > 180) a -= 360;
  while (a < -180) a += 360;
  return a;
}

prototype.onIdle = function () {
  var length = 130 + 100 * Math.random();
  if (Math.random() < 0.9) direction *= -1;
  var x = this.getX() + direction * length * Math.cos(angle * RAD);
  var y = this.getY() + direction * length * Math.sin(angle * RAD);
  if (Math.abs(x - 400) > 370 || Math.abs(y - 300) > 270) direction *= -1;
  var inwards = distance > 200 ? 10 : -10;
  var body = wrap(angle + 90 - direction * inwards - this.getHeading());
  this.setTurnRight(body);
  this.setTurnTurretRight(wrap(angle - this.getTurretHeading() - body));
  this.setTurnRadarLeft(9999);
  this.moveForwards(direction * length);
};

prototype.onEnemySpot = function (e) {
  var time = Date.now();
  if (time - seenAt < 400 && e.getDistance() > distance + 100) return;
  seenAt = time;
  distance = e.getDistance();
  angle = this.getHeading() + e.getBearing();
  if (time - shotAt < 430) return;
  var power = Math.min(distance < 400 ? 3 : 2, this.getHp() / 5);
  var across = e.getVelocity() * Math.sin((e.getHeading() - angle) * RAD);
  var lead = 0.9 * Math.asin(across / (20 - 3 * power)) / RAD;
  var drift = this.getVelocity() * Math.sin((this.getHeading() - angle) * RAD) / distance / RAD;
  this.turnTurretRight(wrap(angle + lead - drift - this.getTurretHeading()));
  shotAt = Date.now();
  this.shoot(power);
};
