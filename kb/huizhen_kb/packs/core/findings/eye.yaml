# Sight
visual_loss:
  name: {zh: 视力下降, en: Reduced vision}
  zh: [视力(明显|逐渐|急剧|突然|进行性|渐|严重|)(下降|减退|降低|障碍|差|变差|受损), 看不清, 视物不清,
    (眼睛|眼神)~(不好使|不行了|越来越差), 视物(欠清|困难|发暗|变暗), 视力~(降至|不如),
    (视力|Vod|Vos|VOD|VOS)(为|约|)(0.01|0.02|0.04|0.05|0.06|0.08|0.1|0.12|0.15|0.2|0.25|0.3|0.4)]
  en: [(decreased|diminished|poor|worsening|impaired|declining|deteriorating|loss of) (vision|visual acuity|eyesight|sight),
    (vision|visual) (loss|impairment|decline|disturbance|change|problem), (difficulty|trouble) seeing,
    (vision|eyesight)~(worse|decreased|deteriorated), (eye|vision|sight)~(dimmed|dimming|darkened|failing|fading),
    (losing|lost) (sight|vision|eyesight), (cannot|can't) see (well|clearly|properly),
    acuity~(reduced|decreased|20/200|20/100|20/80|20/400|6/60|6/36|6/24|6/18)]
  zh_normal: [视力(正常|无影响|不受影响)]
  en_normal: [(vision|visual acuity) (is |)(normal|unaffected|intact|20/20|6/6), normal (vision|visual acuity)]
  one_sided: monocular_visual_loss
blurred_vision:
  name: {zh: 视物模糊, en: Blurred vision}
  parents: [visual_loss]
  zh: [(视力|视线|看东西|眼睛|眼前|视物)(有点|有些|很|)(模糊|发雾|朦胧|昏花), 眼花, 雾视, 眼蒙, 视蒙, 视朦,
    (看|视)(东西|物|人)~(模糊|发花|发虚|雾蒙蒙), 眼前~(一层雾|雾蒙蒙|白雾|蒙了), 眼睛花]
  en: [(blurry|hazy|cloudy|foggy|fuzzy|misty) vision, vision~(blurry|blurred|hazy|cloudy), blurring of vision,
    blurriness, (eye|sight|eyesight|things|everything)~(blurry|blurred|misty|out of focus),
    looking through~(fog|frosted|film|dirty|mist)]
  hpo: HP:0000622
monocular_visual_loss:
  name: {zh: 单眼视力下降, en: Reduced vision in one eye}
  parents: [visual_loss]
  zh: [(左|右|单|一只)眼~(视力下降|视力减退|视物模糊|视物不清|看不清),
    (左|右|单|一只)眼~(视力骤降|视力急剧下降|视力明显下降|视力逐渐下降|看不见|视物不见|失明|视朦|模糊)]
  en: [monocular~(loss|blindness),
    (vision loss|loss of vision|blurred vision|blurry vision|decreased vision)~(left|right|one) eye,
    (left|right|one) eye~(dimmed|blurry|blurred|went dark|went black|blind),
    (sight|vision|see)~(out of|in) (left|right|one) eye~(lost|gone|worse|reduced),
    (lost|losing|cannot|can't)~(sight|vision|see)~(left|right|one) eye]
severe_visual_loss:
  name: {zh: 视力丧失, en: Profound loss of vision}
  parents: [visual_loss]
  zh: [失明, 视物不见, 看不见, 视力骤降, 无光感, (仅有|仅存|视力|仅)光感, (眼前|视力)(手动|指数|数指),
    (视力|Vod|Vos)(为|)(HM|FC|LP|NLP), 眼前(一片|全)黑~不, (啥|什么)(也|都)(看不到|瞧不见),
    (左|右|一只)眼(睛|)(突然|一下子|忽然)(全|)(黑了|瞎了|看不到)]
  en: [blindness, (went|gone|go) blind, light perception, (counting|count) fingers,
    hand (motion|movements) (only|vision), complete (loss of vision|vision loss),
    (eye|sight) went (completely |)(black|dark), (only|barely) (see|perceive|make out)~(light|shadows|hand),
    (cannot|can't|unable to) see (anything|at all|out of|from|with|in),
    (sight|vision) (has |just |suddenly |)(gone|went|vanished) (completely|in one eye), lost (all |)sight in]
amaurosis_fugax:
  name: {zh: 单眼一过性黑矇, en: Transient loss of vision in one eye}
  zh: [(单|左|右)眼~(黑矇|黑蒙|黑朦|一过性失明)]
  en: [amaurosis, transient (monocular |)(vision loss|visual loss|blindness),
    (curtain|shade|blind)~(eye|vision)~(lifted|cleared|resolved), (lost|loss of) (vision|sight)~eye~minutes]
visual_obscurations:
  name: {zh: 短暂视物发暗, en: Transient visual obscurations}
  zh: [一过性视物模糊]
  en: [visual obscurations, vision~(greys|dims|blacks) out]
visual_field_defect:
  name: {zh: 视野缺损, en: Visual field defect}
  zh: [视野(缺失|受损|改变)]
  en: [(visual |)field (loss|cut|deficit|defect)]
  zh_normal: [视野(正常|无缺损)]
  en_normal: [visual fields~(full|intact|normal)]
  hpo: HP:0001123
hemianopia:
  name: {zh: 偏盲, en: Hemianopia}
  parents: [visual_field_defect]
  zh: [象限盲]
  en: [hemianopsia, quadrantanopia, homonymous]
  hpo: HP:0012377
bitemporal_hemianopia:
  name: {zh: 双颞侧偏盲, en: Bitemporal hemianopia}
  parents: [visual_field_defect]
  zh: [颞侧(偏盲|视野缺损)]
  en: [bitemporal (hemianopsia|field|visual)]
  hpo: HP:0030521
peripheral_field_loss:
  name: {zh: 周边视野缩小, en: Loss of peripheral vision}
  parents: [visual_field_defect]
  zh: [视野~(缩小|变窄|缩窄), 管状视野, 弓形暗点, 鼻侧阶梯, 旁中心暗点, (看不到|看不见)(旁边|两边|两侧), 余光~(看不|差)]
  en: [tunnel vision, peripheral (vision|visual field|field) loss, arcuate (scotoma|defect), nasal step,
    bumps into things, (losing|loss of|reduced|poor) (side|peripheral) vision, (constricted|narrowed) (visual |)fields]
  hpo: HP:0007994
altitudinal_defect:
  name: {zh: 上或下半视野缺损, en: Altitudinal field defect}
  parents: [visual_field_defect]
  zh: [(下方|上方|水平|下半|扇形)视野缺损, 与生理盲点相连]
  en: [altitudinal]
curtain_over_vision:
  name: {zh: 眼前黑影遮挡, en: Curtain over the vision}
  parents: [visual_field_defect]
  zh: [(黑影|阴影|暗影)~(遮挡|遮住|遮盖|挡住|扩大), 遮挡感, 幕(样|状|布), 视物遮挡, 固定(性|)黑影,
    (眼前|视野)~(一块|一片)~(黑|挡), (像|如)~(窗帘|黑布|帘子)~(挡|遮)]
  en: [curtain, (shadow|veil|shade)~(vision|visual field|eye),
    (shadow|veil|dark area|darkness)~(creeping|spreading|moving|descending|coming down|rising),
    (part|half|corner) of~vision~(missing|dark|black|blocked)]
central_scotoma:
  name: {zh: 中心暗点, en: Central blind spot}
  parents: [visual_field_defect]
  zh: [(中心|中央|正中|中间)~(暗影|黑影|暗点|发暗), 中心视力(下降|减退), 看(人|东西)~中间~(黑|看不)]
  en: [central (scotoma|vision loss|visual loss), loss of central vision, (spot|blur|patch)~(centre|middle) of~vision,
    (dark|blind|grey|blurry) (spot|patch)~(centre|middle|central),
    (difficulty|trouble|cannot|can't) (recognising|recognise|making out) faces]
  hpo: HP:0000603
metamorphopsia:
  name: {zh: 视物变形, en: Distorted vision}
  zh: [(视物|看东西)~(变形|扭曲|变小|弯曲), 直线~(弯|扭曲), (门框|格子|线条|电线杆)~(弯|歪|扭曲)]
  en: [metamorphopsia, micropsia, lines~(wavy|bent|distorted|crooked), amsler,
    (door frames|blinds|words|edges)~(wavy|bent|warped), (objects|things)~(distorted|look smaller)]
floaters:
  name: {zh: 眼前漂浮物, en: Floaters}
  zh: [飞蚊, (黑影|黑点|小点|絮状物)~(飘|漂|飞舞), 眼前(有|)(黑影|黑点|漂浮物|飘浮物),
    眼前~(蚊子|小虫|蜘蛛网|絮状|丝状|烟雾), 黑影(飘动|浮动)]
  en: [cobwebs, (spots|specks|dots)~floating, floating (spots|specks), (black|dark) spots~vision,
    (shower|swarm|cloud) of~(specks|spots|dots), (black|dark) (specks|dots|threads|strands)~(eye|sight|drifting|moving),
    (specks|threads|flies)~(drift|across vision)]
photopsia:
  name: {zh: 闪光感, en: Flashes of light}
  zh: [眼前~闪光, 闪光, 眼前~(闪电|火花|冒金光)]
  en: [photopsia, flashing lights, light flashes, flashes~(eye|vision), (sees|saw|seeing) (sparks|flashes|lightning),
    (streaks|arcs|sparks) of light]
haloes:
  name: {zh: 虹视, en: Haloes around lights}
  zh: [(灯|灯光)~(彩虹|彩环|光圈|光晕|彩圈)]
  en: [(rings|rainbow)~lights]
glare:
  name: {zh: 眩光, en: Glare}
  zh: [炫光, (强光|阳光|车灯)~(刺眼|更看不清|晃眼)]
  en: [(difficulty|trouble) driving at night, dazzled, (oncoming|car) headlights, starbursts]
night_blindness:
  name: {zh: 夜盲, en: Night blindness}
  zh: [(夜间|晚上|暗处|天黑)~(看不清|视物不清|视力差|看不见), 暗适应(差|下降)]
  en: [nyctalopia, poor night vision, (difficulty|trouble) seeing (at night|in dark|in dim)]
  hpo: HP:0000662
colour_vision_loss:
  name: {zh: 色觉减退, en: Impaired colour vision}
  zh: [色觉(障碍|异常|下降), 颜色~(变淡|变暗), (红色|看颜色)~(不鲜艳|发灰|暗淡)]
  en: [dyschromatopsia, red desaturation, colours~(washed out|faded|dull), (reduced|decreased|loss of) colour vision,
    (reds|red objects|colours)~(washed out|faded|less bright|less vivid|paler|grey)]
distance_or_near_blur:
  name: {zh: 看远或看近不清, en: Blur at distance or near}
  parents: [visual_loss]
  zh: [(看远|视远|看近|视近|远处|看黑板|近处)~(不清|模糊|困难), 看不清(黑板|远处|近处|小字), 眯眼]
  en: [(difficulty|trouble|cannot|can't)~(blackboard|whiteboard|distant objects|small print|fine print), squints to see,
    arm's length]
corrects_with_lens:
  name: {zh: 戴镜或小孔可矫正, en: Corrects with a lens or pinhole}
  kind: sign
  zh: [矫正视力(1.0|正常), 戴镜后~(清楚|提高)]
  en: [(improves|corrects|corrected)~(pinhole|refraction|glasses)]
eye_strain:
  name: {zh: 视疲劳, en: Eye strain}
  zh: [眼(睛|)(疲劳|酸|累), 不能久视]
  en: [eyestrain, asthenopia, tired eyes]
  hpo: HP:0031590
diplopia:
  name: {zh: 复视, en: Double vision}
  zh: [视物(成双|重影|双影), 重影, 双影, 看东西~(两个|成双), (看|视)(一|一个)(成|变)(二|两), 视物(成对|双重),
    看(人|东西)~重(影|叠)]
  en: [diplopia, (seeing|sees|see) double, (sees|seeing) two of,
    (objects|images|things)~(doubled|appear double|side by side)]
  hpo: HP:0000651
photophobia:
  name: {zh: 畏光, en: Photophobia}
  zh: [怕光, 羞明, 怕见光, (见|遇)光~(难受|刺痛|睁不开), 不敢见光, 惧光]
  en: [photophobic, (sensitive|sensitivity) to (bright |)light, light (sensitivity|hurts|bothers),
    bright lights~(hurt|bother|worse), (cannot|can't|unable to) (bear|stand|tolerate)~light,
    light~(makes it worse|aggravates|is painful|worsens), (bothered|worsened|aggravated) by~light,
    (shields|shielding) eyes, aversion to light]
  hpo: HP:0000613

# Surface, lids and orbit
eye_redness:
  name: {zh: 眼红, en: Red eye}
  of: [eye, redness]
  zh: [眼~红血丝, 目赤, 眼白~红, (结膜|球结膜|睑结膜)(轻度|明显|稍|)充血, 眼(睛|)(通红|发红)]
  en: [bloodshot, conjunctival (injection|hyperaemia|suffusion|congestion), injected conjunctivae,
    (reddened|inflamed) (eyes|conjunctiva), (white|whites) of eye~(red|pink)]
  hpo: HP:0025337
eye_discharge: {name: {zh: 眼分泌物增多, en: Eye discharge}, of: [eye, discharge], zh: [眼屎, 眼眵]}
purulent_eye_discharge:
  name: {zh: 眼脓性分泌物, en: Sticky eye discharge}
  parents: [eye_discharge]
  zh: [(眼|结膜囊)~(脓性|黄色|黏脓性|粘脓性)分泌物, (睫毛|眼睑|眼皮)~(粘住|黏住|粘在一起|糊住), 黄(色|)眼屎,
    眼(睛|)~(流脓|糊住|被粘), 眼屎~(多|黄|绿)]
  en: [(eyelids|eyes|lids|lashes)~(stuck|glued|matted), (purulent|yellow|green|mucopurulent)~discharge~eye,
    eye~(purulent|yellow|mucopurulent) discharge, sticky eye, (eye|eyes|lids)~(crusted|gummed|sealed) (shut|together),
    (gunk|goop|pus)~eye]
tearing:
  name: {zh: 流泪, en: Watering eyes}
  zh: [溢泪, 泪溢, 流眼泪, 眼泪多, 泪水增多]
  en: [lacrimation, epiphora, (watery|teary|runny) eye, eye~(watering|watery|tearing), excessive tearing, tearing~eye]
gritty_eye:
  name: {zh: 眼异物感, en: Gritty eye}
  parents: [eye_discomfort]
  zh: [眼~(异物感|沙子|磨痛|磨得|砂砾感), 眼(磨|涩), 眼(睛|里|内)~(有东西|进了东西|硌), (左|右|双)眼~异物感]
  en: [gritty, grittiness, (sand|something) in eye, eye~(foreign body sensation|scratchy|irritation|irritated),
    foreign body sensation~eye, (sandy|scratchy)~eye, (grit|eyelash) in eye]
pain_on_eye_movement:
  name: {zh: 眼球转动痛, en: Pain on eye movement}
  parents: [eye_pain]
  zh: [(眼球|眼睛|眼)(转动|运动|活动)~(痛|疼), 转(动|)眼~(痛|疼), (转眼|眼球转动)(时|)~(胀|牵拉)]
  en: [(pain|painful|hurts)~(eye movement|moving eye|extraocular movement|ocular movement|move eye),
    (aches|hurts|pain|ache)~(looks|looking) (from side to side|around|up|sideways|to side),
    (eye movement|moving eye)~(hurts|painful|worsens)]
ciliary_flush:
  name: {zh: 睫状充血, en: Ciliary flush}
  kind: sign
  parents: [eye_redness]
  zh: [混合(性|)充血]
  en: [(ciliary|circumcorneal|perilimbal|limbal) (injection|flush|redness)]
scleral_inflammation:
  name: {zh: 巩膜紫红色充血, en: Deep scleral redness}
  kind: sign
  parents: [eye_redness]
  zh: [巩膜~(充血|结节|压痛)]
  en: [violaceous~sclera, scleral (nodule|oedema), (not|doesn't) blanch~phenylephrine]
subconjunctival_blood:
  name: {zh: 球结膜下片状出血, en: Patch of blood on the white of the eye}
  kind: sign
  parents: [eye_redness]
  zh: [(眼白|白眼球|白眼珠|球结膜)~(出血|血块|血斑|鲜红)]
  en: [(blood|red patch|bright red)~(white of eye|sclera)]
chemosis:
  name: {zh: 球结膜水肿, en: Chemosis}
  kind: sign
  zh: [结膜水肿]
  en: [conjunctival (oedema|swelling)]
  hpo: HP:0012375
conjunctival_follicles:
  name: {zh: 结膜滤泡, en: Conjunctival follicles}
  kind: sign
  zh: [结膜~滤泡, 耳前淋巴结]
  en: [follicular conjunctival, follicles~conjunctiva, preauricular (lymph |)(node|lymphadenopathy|adenopathy)]
  hpo: HP:0030947
conjunctival_papillae:
  name: {zh: 结膜乳头增生, en: Conjunctival papillae}
  kind: sign
  zh: [结膜~乳头, 眼~(丝状|拉丝)]
  en: [cobblestone papillae, (stringy|ropy) discharge]
  hpo: HP:0030946
conjunctival_wing:
  name: {zh: 结膜三角形增生, en: Wing of tissue onto the cornea}
  kind: sign
  zh: [(三角形|翼状)~(增生|组织|肉|新生物), (侵入|长入|伸入|侵及)角膜, 胬肉, 眼~(长肉|肉膜)]
  en: [(triangular|wedge shaped|fleshy|wing shaped)~(growth|tissue), growth~(onto|over) cornea]
poor_tear_film:
  name: {zh: 泪膜不稳或泪液减少, en: Poor tear film}
  kind: sign
  zh: [泪膜破裂时间~(缩短|秒), 泪液(分泌|)减少, Schirmer试验, 泪河(变|)窄]
  en: [schirmer, tear (film |)break up time, (reduced|decreased) tear]
lid_margin_crusts:
  name: {zh: 睑缘鳞屑, en: Crusted lid margins}
  kind: sign
  zh: [(睫毛|睑缘)~(鳞屑|结痂|痂皮), 睑板腺~(堵塞|阻塞)]
  en: [(crusting|crusts|flakes|scales|dandruff)~(eyelashes|lashes|lid margin),
    (eyelids|lashes|eyelashes)~(crusty|flaky|scaly)]
lid_pustule:
  name: {zh: 睑缘脓点, en: Pustule on the lid}
  kind: sign
  parents: [eyelid_mass]
  zh: [(睑|眼皮)~(脓点|脓头)]
  en: [(pustule|pimple)~(eyelid|lid)]
lacrimal_sac_swelling:
  name: {zh: 泪囊区肿胀或挤压溢脓, en: Swollen or discharging tear sac}
  kind: sign
  zh: [(泪囊|内眦|内眼角)~(肿|压痛|脓), 泪(小|)点~(脓|溢出), 泪道~(不通|阻塞|反流|返流)]
  en: [(swelling|pus|tender)~(medial canthus|inner corner|lacrimal sac|punctum)]
ptosis:
  name: {zh: 上睑下垂, en: Ptosis}
  zh: [(眼睑|眼皮|睑)(下垂|耷拉|抬不起|上抬无力|上抬困难), 睁眼(困难|无力|费力), (眼皮|眼睑)~(睁不开|沉重|往下掉|垂下),
    睑裂(变小|缩小), 大小眼]
  en: [(drooping|droopy)~(eyelid|lid), (eyelid|lid)~droop, blepharoptosis, (eyelid|lid)~(sag|hangs|half closed|drops),
    (cannot|can't|difficulty) (keep|keeping) (eyes|eyelids) open]
  hpo: HP:0000508
proptosis:
  name: {zh: 眼球突出, en: Proptosis}
  kind: sign
  zh: [突眼, (眼|眼睛|眼球)(外突|前突|外凸|凸出|突出)]
  en: [exophthalmos, (bulging|protruding|prominent) eye, eye~bulging]
  hpo: HP:0000520
ophthalmoplegia:
  name: {zh: 眼球运动障碍, en: Restricted eye movement}
  kind: sign
  zh: [眼球~(运动|活动|外展|内收|上视|转动)~(受限|障碍|不能), 眼(外|)肌麻痹, 眼球固定, (外展|展)神经麻痹,
    (左|右|双)眼~(外展|内收|上转|下转|上视|下视)(受限|不能|不到位|露白)]
  en: [ophthalmoplegia, ophthalmoparesis, (limited|restricted|impaired)~(eye|extraocular|ocular) (movement|motility),
    (sixth|abducens|lateral rectus) (nerve |)palsy, (cannot|can't|unable to) (abduct|adduct)~eye,
    (abduction|lateral gaze|upgaze)~(palsy|paresis), lateral rectus weakness]
  zh_normal: [眼球(各向|各方向|)(运动|活动)(正常|自如|灵活|充分|可)]
  en_normal: [extraocular~intact, EOMI]
third_nerve_palsy:
  name: {zh: 动眼神经麻痹, en: Third nerve palsy}
  kind: sign
  parents: [ophthalmoplegia]
  en: [oculomotor (nerve |)palsy, down and out]
internuclear_ophthalmoplegia:
  name: {zh: 核间性眼肌麻痹, en: Internuclear ophthalmoplegia}
  kind: sign
  parents: [ophthalmoplegia]
  en: [INO, (impaired|failure of) adduction]
  hpo: HP:0030773
eye_misalignment:
  name: {zh: 眼位偏斜, en: Misaligned eyes}
  zh: [斗鸡眼, 斜眼, 眼(球|睛|)~(内斜|外斜|向外偏|向内偏), 歪头视物]
  en: [(crossed|lazy|wandering) eye, eye~(turns|drifts) (in|out|inward|outward), cover test]
  hpo: HP:0030867

# Pupil and anterior segment
miosis:
  name: {zh: 瞳孔缩小, en: Small pupils}
  kind: sign
  zh: [瞳孔(明显|均|)(变小|小), 瞳孔~(直径|约)1.5mm]
  en: [miosis, miotic, (constricted|small) pupil, pupil~constricted, pupil (is|are) (small|smaller)]
pinpoint_pupils:
  name: {zh: 针尖样瞳孔, en: Pinpoint pupils}
  kind: sign
  parents: [miosis]
  zh: [瞳孔~(针尖|针孔), 瞳孔~(直径|约|)1mm]
  en: [pupils~pinpoint, pupils~1 mm, (tiny|pin point|pinprick) pupils, pupils~tiny]
mydriasis:
  name: {zh: 瞳孔散大, en: Dilated pupils}
  kind: sign
  zh: [瞳孔(明显|中度|均|)(扩大|放大|散大|变大), 瞳孔~(直径|约)(6|7|8)mm]
  en: [mydriasis, pupil~dilated, dilated~pupil, (big|large|wide|enlarged|huge) pupils, pupils~(6|7|8) mm]
  hpo: HP:0011499
anisocoria:
  name: {zh: 瞳孔不等大, en: Unequal pupils}
  kind: sign
  zh: [(一侧|左侧|右侧|左|右)瞳孔(散大|扩大), 瞳孔~(不等|大小不一), 瞳孔(左|右)(侧|)大于]
  en: [anisocoria, blown pupil, (left|right) pupil~(dilated|larger), dilated (left|right) pupil]
  zh_normal: [瞳孔等大, 等大等圆, 等大同圆, 等圆等大]
  en_normal: [pupils~equal, PERRLA, PERRL]
unreactive_pupil:
  name: {zh: 对光反射迟钝或消失, en: Sluggish or fixed pupil}
  kind: sign
  zh: [(光反射|光反应)(均|稍|)(迟钝|消失|减弱), 瞳孔固定]
  en: [(fixed|unreactive|nonreactive|sluggish)~pupil, pupil~(fixed|unreactive|nonreactive|sluggish|poorly reactive)]
  zh_normal: [(光反射|光反应)(均|)(灵敏|存在|正常)]
  en_normal: [PERRLA, PERRL, pupils~reactive to light]
mid_dilated_pupil:
  name: {zh: 瞳孔竖椭圆形散大, en: Mid-dilated pupil}
  kind: sign
  parents: [mydriasis]
  zh: [竖椭圆, 瞳孔~椭圆]
  en: [mid dilated, middilated]
afferent_pupil_defect:
  name: {zh: 相对性传入性瞳孔障碍, en: Afferent pupillary defect}
  kind: sign
  zh: [RAPD, 直接(对|)光反(射|应)(迟钝|消失)]
  en: [RAPD, marcus gunn, swinging (flashlight|light)]
irregular_pupil:
  name: {zh: 瞳孔不圆或虹膜后粘连, en: Irregular pupil}
  kind: sign
  zh: [瞳孔~(不圆|欠圆|不规则|梅花|变形), 虹膜后粘连]
  en: [synechiae, pupil~irregular, (teardrop|peaked) pupil]
  hpo: HP:0025309
corneal_haze:
  name: {zh: 角膜水肿混浊, en: Hazy cornea}
  kind: sign
  zh: [角膜~(水肿|雾状|混浊|浑浊)]
  en: [(cloudy|steamy) cornea, cornea~(hazy|cloudy|steamy), corneal (oedema|haze|clouding)]
  zh_normal: [角膜(透明|清|清亮)]
  en_normal: [cornea~clear, clear cornea]
corneal_infiltrate:
  name: {zh: 角膜浸润或溃疡灶, en: Corneal infiltrate}
  kind: sign
  zh: [角膜~(浸润|溃疡灶|灰白色|白点|白斑), 黑眼(珠|球)~(白点|发白), 角膜~(黄白色|脓性|菌丝|苔被|伪足|卫星灶)]
  en: [(white spot|opacity|infiltrate)~cornea, (corneal|stromal) (opacity|infiltrate),
    white (spot|patch|dot)~(coloured part|iris|pupil|front of eye)]
corneal_staining:
  name: {zh: 角膜上皮缺损, en: Corneal epithelial defect}
  kind: sign
  zh: [荧光素(钠|)(染色|着色|着染), 角膜上皮~(脱落|剥脱|缺损), 角膜~着(色|染)]
  en: [fluorescein (uptake|staining|stain), epithelial defect]
dendritic_ulcer:
  name: {zh: 树枝状角膜病灶, en: Dendritic ulcer}
  kind: sign
  parents: [corneal_staining]
  zh: [(树枝|地图)状~(溃疡|着色|浸润|着染|缺损), 角膜~树枝]
  en: [dendritic (lesion|pattern), branching~(ulcer|lesion), dendrite]
anterior_chamber_cells:
  name: {zh: 房水闪辉或角膜后沉着物, en: Anterior chamber cells and flare}
  kind: sign
  zh: [房水(闪辉|混浊|浑浊|细胞), 房闪, 前房(闪辉|细胞), 角膜后~沉着物, KP, Tyndall]
  en: [cells and flare, cell and flare, keratic precipitates, cells~anterior chamber]
  zh_normal: [房水清]
hypopyon: {name: {zh: 前房积脓, en: Hypopyon}, kind: sign, hpo: "HP:0031615"}
hyphaema:
  name: {zh: 前房积血, en: Hyphaema}
  kind: sign
  zh: [前房出血]
  en: [blood~anterior chamber]
  hpo: HP:0011886
shallow_anterior_chamber:
  name: {zh: 前房浅, en: Shallow anterior chamber}
  kind: sign
  zh: [前房(极|变|较|明显变|稍)浅, 浅前房, 房角(关闭|狭窄|窄)]
  en: [anterior chamber~shallow, (narrow|closed) angle]
  zh_normal: [前房(深浅|深度)(正常|可), 房角开放]
  hpo: HP:0000594
raised_eye_pressure:
  name: {zh: 眼压升高, en: Raised eye pressure}
  kind: sign
  zh: [眼压(明显|)(高|增高|偏高), 高眼压, 眼球~(坚硬|硬如石), 眼压~(T+|Tn+), 眼压~(升高|增高)]
  en: [(elevated|raised|increased|high) (intraocular pressure|IOP), (intraocular pressure|IOP)~(elevated|raised|high),
    (eye|globe|eyeball)~(rock hard|stony|feels hard|feels firm|is hard|is firm)]
  zh_normal: [眼压正常]
  en_normal: [(intraocular pressure|IOP)~normal]
lens_opacity:
  name: {zh: 晶状体混浊, en: Lens opacity}
  kind: sign
  zh: [(晶状体|晶体)~(混浊|浑浊), (晶状体|晶体)(核|皮质|后囊)~(硬化|灰白)]
  en: [lens~(cloudy|opacity|opacification|opaque), (cloudy|clouding of|opacification of|opacity of) lens,
    nuclear sclerosis, (milky|grey|cloudy) lens]
  zh_normal: [(晶状体|晶体)透明]
  hpo: HP:0000518
dim_red_reflex:
  name: {zh: 眼底红光反射减弱, en: Dim red reflex}
  kind: sign
  zh: [眼底~(窥不清|窥不进|窥不入|窥不见|不能窥|无法窥), 红光反射(消失|减弱)]
  en: [(absent|diminished|reduced|loss of|dull) red reflex, (fundus|retina)~(cannot be|not) (seen|visualised)]
globe_wound:
  name: {zh: 眼球穿通伤口, en: Full-thickness wound of the globe}
  kind: sign
  parents: [eye_injury]
  zh: [(角膜|巩膜|角巩膜)~(裂伤|裂口|穿通|全层|伤口), (虹膜|眼内容物|色素膜)(脱出|嵌顿), 眼内异物, 热泪]
  en: [seidel, (corneal|scleral) laceration, (iris|uveal) prolapse, intraocular foreign body]

# Fundus
papilloedema:
  name: {zh: 视盘水肿, en: Optic disc swelling}
  kind: sign
  zh: [(视乳头|视神经乳头|视盘)~(水肿|隆起|边界不清|边界模糊|充血)]
  en: [papilloedema, (disc|disk) (oedema|swelling), (swollen|blurred) (optic |)(disc|disk), (disc|disk)~swollen]
  zh_normal: [(视盘|视乳头)(边界|)清, 眼底(正常|未见异常|无异常)]
  en_normal: [(fundoscopy|funduscopy|fundi|fundus)~normal]
optic_disc_pallor:
  name: {zh: 视盘苍白, en: Pale optic disc}
  kind: sign
  zh: [(视盘|视乳头)~(苍白|色淡|蜡黄), 视神经萎缩]
  en: [(disc|disk) pallor, optic atrophy, pale~(disc|disk)]
  hpo: HP:0000543
optic_disc_cupping:
  name: {zh: 视杯扩大, en: Optic disc cupping}
  kind: sign
  zh: [(杯盘比|C/D)~(增大|扩大|0.6|0.7|0.8|0.9), 视盘凹陷, 盘沿变窄, 神经纤维层(缺损|变薄)]
  en: [cup to (disc|disk) ratio~(0.6|0.7|0.8|0.9|increased), (disc|disk|optic nerve|glaucomatous) cupping,
    cupping of~(disc|disk|optic), (increased|enlarged|large) (optic cup|cup to)]
cherry_red_spot:
  name: {zh: 黄斑樱桃红斑, en: Cherry-red spot}
  kind: sign
  zh: [樱桃红(斑|点), 黄斑~樱桃红, 视网膜~(苍白|灰白色水肿|乳白)]
  en: [pale retina, retinal (whitening|pallor), boxcar]
retinal_haemorrhages:
  name: {zh: 视网膜出血, en: Retinal haemorrhages}
  kind: sign
  zh: [眼底~出血, 视网膜~出血, 火焰状出血]
  en: [(flame|flame shaped|dot and blot|dot blot|intraretinal|subhyaloid) haemorrhage]
  hpo: HP:0000573
tortuous_retinal_veins:
  name: {zh: 视网膜静脉迂曲扩张, en: Dilated tortuous retinal veins}
  kind: sign
  zh: [(视网膜|眼底)~静脉~(迂曲|纡曲|扩张|怒张)]
  en: [blood and thunder, tortuous (retinal veins|veins~retina), engorged retinal veins]
retinal_exudates:
  name: {zh: 视网膜渗出或棉绒斑, en: Retinal exudates}
  kind: sign
  zh: [棉(绒|絮)斑, (硬性|软性)渗出, (视网膜|眼底)~渗出]
  en: [cotton wool spots, hard exudates]
  hpo: HP:0001147
retinal_microaneurysms:
  name: {zh: 视网膜微血管瘤或新生血管, en: Retinal microaneurysms or new vessels}
  kind: sign
  zh: [微(血管|动脉)瘤, (视网膜|视盘)~新生血管]
  en: [microaneurysm, (retinal|disc) neovascularisation]
macular_drusen:
  name: {zh: 黄斑玻璃膜疣或新生血管, en: Drusen or macular new vessels}
  kind: sign
  zh: [玻璃膜疣, 脉络膜新生血管, 地图样萎缩, 黄斑~(出血|色素紊乱)]
  en: [drusen, choroidal neovascularisation, geographic atrophy, yellow~deposits~macula]
macular_fluid:
  name: {zh: 黄斑水肿或浆液性脱离, en: Macular fluid}
  kind: sign
  zh: [黄斑~(水肿|浆液性|盘状隆起|积液), 神经上皮(层|)~脱离, 中心凹(光|)反(光|射)消失]
  en: [macular oedema, subretinal fluid, serous~detachment]
detached_retina_seen:
  name: {zh: 视网膜隆起或裂孔, en: Elevated retina or retinal tear}
  kind: sign
  zh: [视网膜~(隆起|裂孔), (马蹄形|圆形)裂孔]
  en: [retinal (tear|break|hole), retina~(elevated|billowing|wrinkled), (elevated|billowing)~retina, tobacco dust]
vitreous_opacity:
  name: {zh: 玻璃体混浊, en: Vitreous opacity}
  kind: sign
  zh: [玻璃体~(混浊|浑浊|积脓|点状回声), Weiss环]
  en: [vitreous (haze|cells|opacities), vitritis, weiss ring]
  hpo: HP:0100832
vitreous_blood:
  name: {zh: 玻璃体内见血, en: Blood in the vitreous}
  kind: sign
  parents: [vitreous_opacity]
  zh: [玻璃体~(血性|血细胞|红色), 眼前~(红色|红影)]
  en: [red (haze|hue|tint)]
bone_spicule_pigment:
  name: {zh: 骨细胞样色素沉着, en: Bone-spicule pigment}
  kind: sign
  zh: [骨细胞样]
  en: [bone spicule]

# Background
contact_lens_use:
  name: {zh: 戴隐形眼镜, en: Contact lens wear}
  kind: history
  zh: [隐形眼镜, 角膜接触镜, 美瞳, 角膜塑形镜]
  en: [contact lens, contact lenses, (wears|wearing|slept in) contacts]
myopia:
  name: {zh: 近视, en: Myopia}
  kind: history
  zh: [高度近视]
  en: [myopic, short sighted, nearsighted, near sighted]
  hpo: HP:0000545
hyperopia:
  name: {zh: 远视, en: Hyperopia}
  kind: history
  en: [hypermetropia, long sighted, farsighted]
  hpo: HP:0000540
eye_surgery:
  name: {zh: 眼部手术史, en: Eye surgery}
  kind: history
  zh: [(白内障|青光眼|玻璃体|内眼)(手术|术后), 玻璃体腔注(射|药), 人工晶(状|)体]
  en: [cataract (surgery|extraction|operation), intravitreal injection]
screen_use:
  name: {zh: 长时间用眼, en: Prolonged screen use}
  kind: history
  zh: [用眼过度, (长时间|长期|经常)(看|玩|用|盯着|面对)~(手机|屏幕|电脑)]
  en: [screen time, (hours|all day|working)~screen]
eye_chemical_splash:
  name: {zh: 化学物溅入眼内, en: Chemical splash to the eye}
  kind: exposure
  parents: [eye_injury]
  zh: [(石灰|硫酸|盐酸|碱|氨水|洁厕|消毒液|化学|水泥)~(入|进)~眼, 眼~(石灰|硫酸|强碱|烧碱|氨水),
    (碱水|烧碱|火碱|84|强酸|农药|电瓶液|疏通剂|漂白|清洁剂)~(溅|喷|弄|泼|进)~眼]
  en: [(bleach|acid|alkali|chemical|cleaner|lime|ammonia)~(in|into)~eye, splashed~eye,
    (battery acid|cement|caustic|lye|detergent)~(in|into) (left |right |both |)eye]
eye_foreign_body:
  name: {zh: 异物入眼或划伤, en: Something entered or scratched the eye}
  kind: exposure
  parents: [eye_injury]
  zh: [(异物|铁屑|沙子|灰尘|飞虫|木屑)~(入|进)~眼, (指甲|树枝|纸|稻谷|树叶)~(划|戳|刮|擦)~眼, 眼~(划伤|戳伤|擦伤|溅入),
    (打磨|切割|砂轮)~(眼|溅), 迷(了|)眼]
  en: [(scratched|poked)~eye, (metal|dust|debris|something)~(flew|got|went)~eye, grinding metal, hammering,
    (fingernail|branch|twig|paper)~(eye|cornea), (sawdust|sand|grit|wood chip)~(blew|flew|into)~eye]
eye_blunt_blow:
  name: {zh: 眼部钝击, en: Blunt blow to the eye}
  kind: exposure
  parents: [eye_injury]
  zh: [(拳|球|石块|弹弓)~(击|打|砸)~眼, 眼~(拳|球|石块)(击|打|砸)]
  en: [(punched|ball|fist|elbow)~(in|to|hit|struck)~eye]
dim_light_trigger:
  name: {zh: 暗处或散瞳后发作, en: Began in dim light or after dilating drops}
  kind: exposure
  zh: [暗(室|处|环境)~(停留|久), 看电影, 散瞳后]
  en: [movie theatre, cinema, (dilating|mydriatic) (eye |)drops]
glaucoma: {name: {zh: 青光眼, en: Glaucoma}, kind: history, hpo: "HP:0000501"}
welding_exposure:
  name: {zh: 电焊弧光或紫外线照射, en: Arc or ultraviolet exposure}
  kind: exposure
  zh: [电焊, 弧光, 紫外线(灯|消毒), 雪地]
  en: [welding, welder, sunlamp, (UV|ultraviolet) lamp]
inturned_lashes:
  name: {zh: 睫毛倒向眼球, en: Lashes rubbing the eye}
  kind: sign
  zh: [倒睫, 睫毛~(内翻|倒向|摩擦|触及|扎), 睑缘~内(卷|翻)]
  en: [trichiasis, (lashes|eyelashes)~(rubbing|turned in|touching), (lid|eyelid)~(turns|turned|rolled) (in|inward)]
white_pupil:
  name: {zh: 瞳孔区发白, en: White pupil}
  kind: sign
  zh: [白瞳, 瞳孔(区|)~(发白|白色|黄白色反光), 猫眼]
  en: [leukocoria, white (pupillary |)reflex, pupil~white~(photographs|photos|flash)]
enlarged_cornea:
  name: {zh: 角膜增大, en: Enlarged cornea}
  kind: sign
  zh: [(角膜|黑眼球|黑眼珠)~(增大|扩大|变大), 牛眼]
  en: [buphthalmos, (large|enlarged) corneas, haab striae]
  hpo: HP:0000485
conical_cornea:
  name: {zh: 角膜锥形前突, en: Conical cornea}
  kind: sign
  zh: [角膜~(锥形|锥状|前突|变薄), 不规则散光, Munson征, Fleischer环]
  en: [irregular astigmatism, munson sign, corneal (thinning|steepening), cone shaped cornea]
  hpo: HP:0000563
macular_defect:
  name: {zh: 黄斑全层缺损, en: Full-thickness macular defect}
  kind: sign
  zh: [黄斑~(全层|圆形)~(缺损|裂孔|缺失)]
  en: [watzke, full thickness~(foveal|macular) defect]
macular_membrane:
  name: {zh: 黄斑表面膜样反光, en: Membrane over the macula}
  kind: sign
  zh: [黄斑~(金箔|玻璃纸|皱褶), 视网膜(前|表面)~(高反射|膜样)]
  en: [cellophane, (wrinkling|puckering)~macula]
iris_new_vessels:
  name: {zh: 虹膜新生血管, en: New vessels on the iris}
  kind: sign
  zh: [虹膜红变, (虹膜|房角)~新生血管]
  en: [rubeosis, iris neovascularisation]
sunken_globe:
  name: {zh: 眼球内陷, en: Sunken globe}
  kind: sign
  zh: [眼球后退, 眶(下|内侧)壁~(骨折|不连续), 泪滴征]
  en: [enophthalmos, (inferior rectus|muscle) entrapment]
uncorrectable_vision:
  name: {zh: 矫正视力不提高, en: Vision that lenses do not correct}
  kind: sign
  parents: [visual_loss]
  zh: [(矫正|戴镜)(视力|后|)~(不提高|无提高|不佳|低于|不能提高)]
  en: [(not|doesn't) (improve|correct) with~(glasses|pinhole|refraction|lenses), failed~vision screening]
sectoral_redness:
  name: {zh: 眼白局限性充血, en: Redness of one sector of the eye}
  kind: sign
  parents: [eye_redness]
  zh: [(局限性|扇形|节段性)充血]
  en: [(sectoral|localised|wedge of) (redness|injection)~(eye|sclera|conjunctiva), sectoral (redness|injection),
    blanches~phenylephrine]
forehead_zoster:
  name: {zh: 额部及鼻尖疱疹, en: Blisters on the forehead or nose tip}
  kind: sign
  parents: [face_blister]
  zh: [(额部|额头|前额|鼻尖|眼睑|鼻翼)~(疱疹|水疱|水泡)]
  en: [(vesicles|blisters|vesicular rash|blistering rash)~(forehead|tip of nose|eyelid|V1), hutchinson sign]
