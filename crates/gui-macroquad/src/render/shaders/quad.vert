#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;

varying vec2 place;
varying vec4 colour;
varying vec4 data;
varying float mode;

void main() {
    gl_Position = vec4(position.xy, 0.0, 1.0);
    place = texcoord;
    colour = color0 / 255.0;
    data = normal;
    mode = position.z;
}
