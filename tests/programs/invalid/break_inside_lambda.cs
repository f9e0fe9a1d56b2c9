// refuse: 4 break
while (true)
{
    Action stop = () => { break; };
    stop();
}
